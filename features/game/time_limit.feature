Feature: The time limit
  A search has two minutes, as in the game. One that runs out keeps what it found.

  Scenario: Path generation cannot finish a real board
    It goes shortest first, so it keeps the short words.

    Given the 'path-generation' strategy
    And the board 'pers/latg/sine/ters'
    And a word set containing 'at', 'pet', 'incomprehensible'
    And a time limit of 0.5 seconds
    Then the search is cut short, but keeps 'at' and 'pet'

  Scenario: A board of one letter is not walked again for words already found
    Given 'kata' rules
    And a 12x12 grid
    And a word set containing 'a', 'aa', 'aaa', 'aaaa', 'aaaaa', 'aaaaaa', 'aaaaaaa'
    And a word set containing 'aaaaaaaa', 'aaaaaaaaa', 'aaaaaaaaaa'
    Then the search is complete with 10 words

  Scenario: Nor is it walked for words that it cannot hold
    Given a 4x4 grid
    And a word set containing 'aaaaaaaaaaaaaaab', 'aaaaaaaaaaaaaaaaa'
    Then the search is complete with 0 words
