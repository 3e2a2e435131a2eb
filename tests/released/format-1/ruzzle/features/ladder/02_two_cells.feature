Feature: Two cells
  A word is a path: from cell to touching cell, never the same cell twice.

  @original
  Scenario: A word need not fill the grid
    A single cell of the row can be a word.

    Given a 2x1 grid 'ab'
    And a word set containing 'a'
    Then only the 'a' word is found

  Scenario: A word can start in any cell
    Try each tile of the row, not only the first.

    Given a 2x1 grid 'ab'
    And a word set containing 'b'
    Then only the 'b' word is found

  @original
  Scenario: A word of two letters
    Join a tile to the one beside it, and report the result only if it is in the word set.

    Given a 2x1 grid 'ab'
    And a word set containing 'ab'
    Then only the 'ab' word is found

  @original
  Scenario: One word starts another
    Finding a word is no reason to stop.

    Given a 2x1 grid 'ab'
    And a word set containing 'a', 'ab'
    Then the 'a' and the 'ab' word are found

  Scenario: A word can run leftwards
    If one cell touches another, the other touches it too.

    Given a 2x1 grid 'ab'
    And a word set containing 'ba'
    Then only the 'ba' word is found

  Scenario: A cell does not touch itself
    Each letter takes a step to another cell; having the letter somewhere is not enough.

    Given a 2x1 grid 'ab'
    And a word set containing 'aa'
    Then no word is found

  Scenario: A path cannot step back
    A path has to remember where it has been.

    Given a 2x1 grid 'ab'
    And a word set containing 'aba'
    Then no word is found

  Scenario: A word with two paths counts once
    Which of Python's collections drops repeats for you?

    Given a 2x1 grid 'aa'
    And a word set containing 'a'
    Then only the 'a' word is found

  Scenario: Two cells can hold the same letter
    It is the cell that is used up, not the letter: remember positions.

    Given a 2x1 grid 'aa'
    And a word set containing 'aa'
    Then only the 'aa' word is found
