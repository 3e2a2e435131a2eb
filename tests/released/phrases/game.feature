Feature: Every released wording of the game's steps

  Scenario: Boards
    Given the board "QuI/TE"
    Then the board reads as '(qu)i/te'
    And the board 'abc/de' is refused with 'row 2'

  Scenario: Scores and verdicts
    Given 'boggle' rules
    And the 'word-search' strategy
    And the board 'ca/ts'
    And a word set containing 'cat', 'cats', 'tat'
    Then the word 'cat' scores 1 point
    And the word 'tat' is refused as 'needs a cell twice'
    And the scores are
      | cat  | 1 |
      | cats | 1 |
    And the search is complete with 2 words

  Scenario: A When before the scores, and a thousand points
    Given 'word-hunt' rules
    And a 6x1 grid 'abcdef'
    And a word set containing 'abcdef'
    When I solve the grid
    Then the word 'abcdef' scores 1,400 points
    And the search is complete with 1 word

  Scenario: Cut short
    Given the 'path-generation' strategy
    And the board 'pers/latg/sine/ters'
    And a word set containing 'at', 'pet', 'incomprehensible'
    And a time limit of 1 second
    Then the search is cut short, but keeps 'at' and 'pet'
