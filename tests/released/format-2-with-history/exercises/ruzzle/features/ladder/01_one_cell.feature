Feature: 1. One cell
  The smallest grid there is.

  @original
  Scenario: An empty word set finds nothing
    Only a word in the word set can be found.

    Given a 1x1 grid
    And an empty word set
    Then no word is found

  @original
  Scenario: The only letter is the only word
    A word is found when the grid spells it.

    Given a 1x1 grid 'a'
    And a word set containing 'a'
    Then the 'a' word is found

  Scenario: A word that is not on the grid
    Being in the word set is not enough.

    Given a 1x1 grid 'a'
    And a word set containing 'b'
    Then no word is found
