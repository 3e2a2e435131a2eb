Feature: 7. The real game
  Real tiles, one board after another, and a whole dictionary.

  Scenario Outline: A tile can hold two letters
    A tile such as 'qu' is one step but two letters. It is used whole or not at all, anywhere in a word.

    Given a 2x2 grid '<tiles>'
    And a word set containing '<word>', '<half>', '<other half>'
    Then only the '<word>' word is found

    Examples:
      | tiles    | word  | half | other half |
      | (qu)i/tz | quit  | qit  | uit        |
      | (qu)i/te | quite | qite | uite       |
      | e(qu)/al | equal | eqal | eual       |
      | ba/z(th) | bath  | bat  | bah        |

  Scenario: One solver plays board after board
    A word that was found on one board can be found on the next. The words can change too.

    Given a 2x1 grid 'ab'
    And a word set containing 'ab'
    Then only the 'ab' word is found
    When the same solver is given a 2x1 grid 'ba'
    Then only the 'ab' word is found
    When the same solver is given the word 'ba'
    Then only the 'ba' word is found

  Scenario: Words with letters that the grid lacks
    Every letter of a word must be on its path.

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'cabs', 'bade', 'zeal', 'Aaron'
    Then no word is found

  @except-path-generation
  Scenario: The whole dictionary
    Every word of the language is in play.

    Given a 4x4 grid 'pers/latg/sine/ters'
    And the bundled word list
    And a time limit of 30 seconds
    Then the words in the file 'answers/4x4.txt' are found
    When the same solver is given a 5x5 grid 'ligdr/manes/ietil/dsrac/sepes'
    Then the words in the file 'answers/5x5.txt' are found
