Feature: Two by two, and wider
  Corners, diagonals and loops.

  Scenario: A word can turn corners
    Choose the direction anew at every step.

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'abdc'
    Then only the 'abdc' word is found

  Scenario: A word can run along any diagonal
    Two cells touch when neither their rows nor their columns differ by more than one.

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'ad', 'da', 'bc', 'cb'
    Then the words 'ad', 'da', 'bc' and 'cb' are found

  Scenario: A path cannot loop back to its start
    Remember every cell of the path, not just the last. Is it time for a CellSet of your own?

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'abda'
    Then no word is found

  Scenario: Rows are not columns
    On a grid that is not square the order matters: it is grid.rows[row][column].

    Given a 3x2 grid 'abc/def'
    And a word set containing 'ae'
    Then only the 'ae' word is found

  Scenario: Backing up frees a cell
    A cell that a failed path used must be free for the next; an immutable set sees to that.

    Given a 4x2 grid 'cbbd/xaxx'
    And a word set containing 'abbc', 'abbd'
    Then the 'abbc' and the 'abbd' word are found
