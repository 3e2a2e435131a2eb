Feature: One cell
  The smallest grid there is.

  @original
  Scenario: An empty word set finds nothing
    Return a list of the words found. Here the simplest list will do.

    Given a 1x1 grid
    And an empty word set
    Then no word is found

  @original
  Scenario: The only letter is the only word
    You can loop over words, and list(words) makes a list of them.

    Given a 1x1 grid 'a'
    And a word set containing 'a'
    Then the 'a' word is found

  Scenario: A word that is not on the grid
    Now the grid matters: its one tile is grid.rows[0][0].

    Given a 1x1 grid 'a'
    And a word set containing 'b'
    Then no word is found
