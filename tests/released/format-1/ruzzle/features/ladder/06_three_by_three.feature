Feature: Three by three
  The first grid with a middle. It has 10,305 paths.

  Scenario: The centre has eight neighbours
    The centre touches every other cell, but opposite corners do not touch.

    Given a 3x3 grid 'abc/def/ghi'
    And a word set containing 'ea', 'eb', 'ec', 'ed', 'ef', 'eg', 'eh', 'ei', 'ai', 'cg'
    Then only the words 'ea', 'eb', 'ec', 'ed', 'ef', 'eg', 'eh' and 'ei' are found

  Scenario: A word can use every cell
    A path may be as long as the grid has cells.

    Given a 3x3 grid 'abc/fed/ghi'
    And a word set containing 'abcdefghi'
    Then only the 'abcdefghi' word is found
