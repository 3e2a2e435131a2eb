Feature: 5. Longer words
  A path may turn at any cell, and be of any length.

  Scenario: A word can turn corners
    A path can change direction at each step.

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'abdc'
    Then only the 'abdc' word is found

  Scenario: A path cannot loop back to its start
    No cell is used twice in a word, however long ago it was first used.

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'abda'
    Then no word is found

  Scenario Outline: A dead end on one route is open on another
    A cell that leads nowhere on one path may lead on from another.

    Given a 4x1 grid '<tiles>'
    And a word set containing 'abac'
    Then only the 'abac' word is found

    Examples:
      | tiles |
      | abac  |
      | caba  |

  Scenario: Backing up frees a cell
    A path uses up its own cells, and no other path's.

    Given a 4x2 grid 'cbbd/xaxx'
    And a word set containing 'abbc', 'abbd'
    Then the 'abbc' and the 'abbd' word are found

  Scenario: A word can use every cell
    A path may be as long as the grid has cells.

    Given a 3x3 grid 'abc/fed/ghi'
    And a word set containing 'abcdefghi'
    Then only the 'abcdefghi' word is found
