Feature: Every released wording of the ladder's steps

  Scenario Outline: A grid
    Given <grid>
    And a word set containing 'aa'
    Then <outcome>

    Examples:
      | grid                   | outcome                |
      | a 2x1 grid             | the 'aa' word is found |
      | a 1x1 grid             | no word is found       |
      | an 8x1 grid 'aabcdefg' | the 'aa' word is found |
      | a 2 X 1 grid "aa"      | the 'aa' word is found |
      | a  2×1 grid ‘aa’.      | the 'aa' word is found |
      | a 2x2 grid '(qu)./aa'  | the 'aa' word is found |

  Scenario: A grid in a table
    Given a 2x2 grid of these tiles
      | Qu | I |
      | T  | . |
    And a word set containing these words
      | quit | 'qit' |
    Then these words are found
      | quit |

  Scenario: Tables after a colon
    Given a 2x2 grid:
      | a | b |
      | c |   |
    And a word set containing:
      | cab | bad |
    Then only these words are found:
      | cab |

  Scenario Outline: Words and outcomes
    Given a 2x1 grid 'ab'
    And <words>
    When <search>
    Then <outcome>

    Examples:
      | words                                       | search               | outcome                                          |
      | an empty word set                           | I search the grid    | no words are found                               |
      | a word set containing 'c'                   | I solve the grid     | no word are found                                |
      | a word set containing "AB"                  | the grid is searched | only the word 'ab' is found                      |
      | a word set containing 'a','b'               | the grid is solved   | the 'a' and the 'b' words are found              |
      | a word set containing 'a', 'b', and 'ab'    | I search the grid    | only the words 'a', 'b' and 'AB' are found       |
      | a word set containing “a” and the “b”       | I search the grid    | the words "a" , "b" are found.                   |
      | the words in the file 'words.txt'           | I search the grid    | the words in the file 'words.txt' are found      |
      | a word set containing 'ab', 'ba' and 'abba' | I search the grid    | only the words in the file 'words.txt' are found |

  Scenario: Words add up, and an empty word set starts again
    Given a 2x1 grid 'ab'
    And a word set containing 'a'
    And a word set containing 'b'
    Then the words 'a', 'b' are found
    Given an empty word set
    Then no word is found
    Given a word set containing 'ab'
    Then the 'ab' word is found
    Given a 1x1 grid 'a'
    Then no word is found

  Scenario: A language and a time limit
    Given the language 'es'
    And a time limit of 20.5 seconds
    And a 3x1 grid 'año'
    And a word set containing 'año', 'ano'
    Then the 'año' word is found

  Scenario: The bundled list
    Given the bundled word list
    And a time limit of 30 second
    And a 1x1 grid 'q'
    Then no word is found

  Scenario: The same solver, with no Then between its boards
    Given a 2x1 grid 'ab'
    And a word set containing 'ab', 'cd'
    When the same solver is given a 2x1 grid 'dc'
    Then the 'cd' word is found
    When the same solver is given an 8x1 grid 'abcdefgh'
    Then the words 'ab', 'cd' are found
