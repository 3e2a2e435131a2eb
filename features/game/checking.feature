Feature: Checking a word
  A player who is refused a word is told why.

  Background:
    Given the board 'pers/latg/sine/ters'
    And a word set containing 'a', 'pet', 'pap', 'zest', 'spa'

  Scenario: A good word
    Then the word 'PET' scores 6 points

  Scenario Outline: A refused word
    Then the word '<word>' is refused as '<reason>'

    Examples:
      | word | reason                                        |
      | a    | too short                                     |
      | late | not in the word list                          |
      | zest | not on the board: there is no Z               |
      | spa  | not on the board: no path goes on from S to P |
      | pap  | needs a cell twice                            |
