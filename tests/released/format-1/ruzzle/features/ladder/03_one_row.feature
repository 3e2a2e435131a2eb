Feature: One row
  Longer paths, and the first choices.

  Scenario: A word of three letters
    A longer path is a shorter path and one more cell; a function can call itself to say so.

    Given a 3x1 grid 'abc'
    And a word set containing 'abc'
    Then only the 'abc' word is found

  Scenario: The ends of a row do not touch
    Only neighbours may follow each other, and in Python index -1 is the far end of the row.

    Given a 3x1 grid 'abc'
    And a word set containing 'ac', 'ca'
    Then no word is found

  Scenario: Two cells could start the word
    If the first start leads nowhere, try the next.

    Given a 4x1 grid 'baac'
    And a word set containing 'ab', 'ac'
    Then the 'ab' and the 'ac' word are found

  Scenario: Two neighbours could continue the word
    If the first neighbour leads nowhere, come back and try the other: that is backtracking.

    Given a 5x1 grid 'cbabd'
    And a word set containing 'abc', 'abd'
    Then the 'abc' and the 'abd' word are found

  Scenario Outline: A dead end on one route is open on another
    Whether a cell leads anywhere depends on the cells already used, so judge each path afresh.

    Given a 4x1 grid '<tiles>'
    And a word set containing 'abac'
    Then only the 'abac' word is found

    Examples:
      | tiles |
      | abac  |
      | caba  |
