Feature: 3. Cells that touch
  Words of two letters, in every direction.

  Scenario: The ends of a row do not touch
    A path cannot jump over a cell, or go round the edge.

    Given a 3x1 grid 'abc'
    And a word set containing 'ac', 'ca'
    Then no word is found

  Scenario: A word can start in any row
    Every row is in play.

    Given a 1x2 grid 'a/b'
    And a word set containing 'b'
    Then only the 'b' word is found

  Scenario: A word can run downwards
    A cell touches the one below it.

    Given a 1x2 grid 'a/b'
    And a word set containing 'ab'
    Then only the 'ab' word is found

  Scenario: A word can run upwards
    A cell touches the one above it.

    Given a 1x2 grid 'a/b'
    And a word set containing 'ba'
    Then only the 'ba' word is found

  Scenario: A word can run along any diagonal
    Cells that meet at a corner touch.

    Given a 2x2 grid 'ab/cd'
    And a word set containing 'ad', 'da', 'bc', 'cb'
    Then the words 'ad', 'da', 'bc' and 'cb' are found

  Scenario: The top does not touch the bottom
    A path cannot go round the edge.

    Given a 1x3 grid 'a/b/c'
    And a word set containing 'ac', 'ca'
    Then no word is found

  Scenario: Rows are not columns
    A grid may be wider than it is high.

    Given a 3x2 grid 'abc/def'
    And a word set containing 'ae'
    Then only the 'ae' word is found

  Scenario: The centre has eight neighbours
    The centre touches every other cell, but opposite corners do not touch.

    Given a 3x3 grid 'abc/def/ghi'
    And a word set containing 'ea', 'eb', 'ec', 'ed', 'ef', 'eg', 'eh', 'ei', 'ai', 'cg'
    Then only the words 'ea', 'eb', 'ec', 'ed', 'ef', 'eg', 'eh' and 'ei' are found
