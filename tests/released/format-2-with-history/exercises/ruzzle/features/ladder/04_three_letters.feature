Feature: 4. Three letters
  A path never uses a cell twice.

  Scenario: A word of three letters
    Each cell of a path touches the one before it.

    Given a 3x1 grid 'abc'
    And a word set containing 'abc'
    Then only the 'abc' word is found

  Scenario: A path cannot step back
    A word may not return to the cell that it came from.

    Given a 2x1 grid 'ab'
    And a word set containing 'aba'
    Then no word is found

  Scenario: Two cells could start the word
    One way of spelling a word is enough, wherever it starts.

    Given a 4x1 grid 'baac'
    And a word set containing 'ab', 'ac'
    Then the 'ab' and the 'ac' word are found

  Scenario: Two neighbours could continue the word
    One way of spelling a word is enough, whichever way it goes.

    Given a 5x1 grid 'cbabd'
    And a word set containing 'abc', 'abd'
    Then the 'abc' and the 'abd' word are found
