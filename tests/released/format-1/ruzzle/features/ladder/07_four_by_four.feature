Feature: Sixteen cells
  The size of the real game.

  Scenario: A word of sixteen letters
    No fixed limit on the length of a path is safe.

    Given a 16x1 grid 'abcdefghijklmnop'
    And a word set containing 'abcdefghijklmnop'
    Then only the 'abcdefghijklmnop' word is found

  Scenario: A real board and a few words
    A path that is longer than the longest word can never be a word: stop extending it.

    Given a 4x4 grid 'pers/latg/sine/ters'
    And a word set containing 'pet', 'late', 'sing', 'pears', 'plates', 'eating'
    And a word set containing 'pelt', 'pap', 'zest', 'spa'
    Then only the words 'pet', 'late', 'sing', 'pears', 'plates' and 'eating' are found
