Feature: One column
  The second dimension.

  Scenario: A word can run downwards
    A position now needs a row as well as a column. Is it time for a Cell of your own?

    Given a 1x2 grid 'a/b'
    And a word set containing 'ab'
    Then only the 'ab' word is found

  Scenario: A word can run upwards
    The cell above is a neighbour too.

    Given a 1x2 grid 'a/b'
    And a word set containing 'ba'
    Then only the 'ba' word is found

  Scenario: The top does not touch the bottom
    Row -1 is off the grid, though Python will happily hand you the last row.

    Given a 1x3 grid 'a/b/c'
    And a word set containing 'ac', 'ca'
    Then no word is found
