Feature: Scoring
  Each game has its own shortest word and its own points.

  Rule: Ruzzle adds letter values, multiplies by bonuses, and adds 5 a letter beyond the fourth

    Scenario Outline: The board in elzzur's README
      Given the board 'T:TL R S N:DL / O:DW H:TW E I / C:DW I N V / E:TL A D E'
      And the bundled word list
      Then the word '<word>' scores <points> points

      Examples:
        | word     | points |
        | cohesive | 224    |
        | echo     | 144    |
        | heroic   | 154    |

    Scenario: A word scores on its best path
      Its other path gives 60. The board is from fabiofenoglio/ruzzle-solver.

      Given the language 'it'
      And the board 'C R A R:TL / E:DL I P C:TW / L:DW S I P / E:DW E P:TL T'
      And a word set containing 'caprese'
      Then the scores are
        | caprese | 105 |

    Scenario: The length bonus goes on past nine letters
      Given the board 'backg/dnuor'
      And a word set containing 'background', 'b'
      Then the scores are
        | background | 54 |

    Scenario: A bonus on the Qu tile counts for both its letters
      Given the board 'Qu:DL I / T .'
      And a word set containing 'quit'
      Then the word 'quit' scores 26 points

  Rule: Boggle scores by length alone

    Scenario: Each length
      Given 'boggle' rules
      And the board 'abc/fed/ghi'
      And a word set containing 'ab', 'abc', 'abcd', 'abcde', 'abcdef', 'abcdefg', 'abcdefgh'
      And a word set containing 'abcdefghi'
      Then the scores are
        | abc       | 1  |
        | abcd      | 1  |
        | abcde     | 2  |
        | abcdef    | 3  |
        | abcdefg   | 5  |
        | abcdefgh  | 11 |
        | abcdefghi | 11 |

    Scenario Outline: Qu is two letters, and a lone Q means Qu
      Given 'boggle' rules
      And the board '<board>'
      And a word set containing 'quit', 'quite', 'qit'
      Then the scores are
        | quit  | 1 |
        | quite | 2 |

      Examples:
        | board      |
        | Qu I / T E |
        | qi/te      |

    Scenario: Big Boggle starts at four letters
      Given 'big-boggle' rules
      And the board 'ca/ts'
      And a word set containing 'cat', 'cats'
      Then the scores are
        | cats | 1 |
      And the word 'cat' is refused as 'too short: the minimum is 4 letters'

  Rule: Word Hunt scores in hundreds

    Scenario: Each length, and 400 for every letter beyond the eighth
      Given 'word-hunt' rules
      And the board 'abcde/jihgf'
      And a word set containing 'ab', 'abc', 'abcd', 'abcde', 'abcdef', 'abcdefg', 'abcdefgh'
      And a word set containing 'abcdefghij'
      Then the scores are
        | abc        | 100  |
        | abcd       | 400  |
        | abcde      | 800  |
        | abcdef     | 1400 |
        | abcdefg    | 1800 |
        | abcdefgh   | 2200 |
        | abcdefghij | 3000 |

  Rule: The kata counts any word and scores none

    Scenario: One letter is a word, and a lone Q is a Q
      Given 'kata' rules
      And the board 'qi/te'
      And a word set containing 'i', 'qi', 'quit'
      Then the scores are
        | i  | 0 |
        | qi | 0 |
