Feature: 2. Two cells
  A word is spelt along a path, from a cell to one that touches it.

  @original
  Scenario: A word need not fill the grid
    A path may leave cells out.

    Given a 2x1 grid 'ab'
    And a word set containing 'a'
    Then only the 'a' word is found

  Scenario: A word can start in any cell
    No cell is the first.

    Given a 2x1 grid 'ab'
    And a word set containing 'b'
    Then only the 'b' word is found

  @original
  Scenario: A word of two letters
    A path can go on to the next cell.

    Given a 2x1 grid 'ab'
    And a word set containing 'ab'
    Then only the 'ab' word is found

  @original
  Scenario: One word starts another
    A cell can serve in more than one word.

    Given a 2x1 grid 'ab'
    And a word set containing 'a', 'ab'
    Then the 'a' and the 'ab' word are found

  Scenario: A word can run leftwards
    If one cell touches another, the other touches it too.

    Given a 2x1 grid 'ab'
    And a word set containing 'ba'
    Then only the 'ba' word is found

  Scenario: A cell does not touch itself
    Each letter takes a step to another cell.

    Given a 2x1 grid 'ab'
    And a word set containing 'aa'
    Then no word is found

  Scenario: A word with two paths counts once
    A word is found once, however many ways there are to spell it.

    Given a 2x1 grid 'aa'
    And a word set containing 'a'
    Then only the 'a' word is found

  Scenario: Two cells can hold the same letter
    A word may have a letter as often as its path does.

    Given a 2x1 grid 'aa'
    And a word set containing 'aa'
    Then only the 'aa' word is found
