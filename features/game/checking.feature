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

  Scenario: A word scores on the path that was taken
    Given the board 'p e:TL / e t'
    Then along '0,0 0,1 1,1' the word 'pet' scores 8 points
    And along '0,0 1,0 1,1' the word 'pet' scores 6 points

  Scenario Outline: A path that is not legal
    Then along '<path>' the word 'pet' is refused as '<reason>'

    Examples:
      | path        | reason                       |
      | 0,0 0,1 3,0 | [3, 0] does not touch [0, 1] |
      | 0,0 0,1 0,0 | the path uses [0, 0] twice   |
      | 0,0 0,1 0,2 | the path spells PER          |
