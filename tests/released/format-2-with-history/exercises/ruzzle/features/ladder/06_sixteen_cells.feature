Feature: 6. Sixteen cells
  The size of the real game.

  Scenario: A word of sixteen letters
    The rules put no limit on a word's length.

    Given a 16x1 grid 'abcdefghijklmnop'
    And a word set containing 'abcdefghijklmnop'
    Then only the 'abcdefghijklmnop' word is found

  Scenario: A real board and a few words
    The real game is played on a 4x4 grid, against the clock.

    Given a 4x4 grid 'pers/latg/sine/ters'
    And a word set containing 'pet', 'late', 'sing', 'pears', 'plates', 'eating'
    And a word set containing 'pelt', 'pap', 'zest', 'spa'
    Then only the words 'pet', 'late', 'sing', 'pears', 'plates' and 'eating' are found
