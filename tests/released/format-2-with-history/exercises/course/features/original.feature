@original
Feature: The first five scenarios
  They come with the kata. Leave their steps as they are, and put your own in another file.

  Scenario: An empty word set finds nothing
    Given a 1x1 grid
    And an empty word set
    Then no word is found

  Scenario: The only letter is the only word
    Given a 1x1 grid 'a'
    And a word set containing 'a'
    Then the 'a' word is found

  Scenario: A word need not fill the grid
    Given a 2x1 grid 'ab'
    And a word set containing 'a'
    Then only the 'a' word is found

  Scenario: A word of two letters
    Given a 2x1 grid 'ab'
    And a word set containing 'ab'
    Then only the 'ab' word is found

  Scenario: One word starts another
    Given a 2x1 grid 'ab'
    And a word set containing 'a', 'ab'
    Then the 'a' and the 'ab' word are found
