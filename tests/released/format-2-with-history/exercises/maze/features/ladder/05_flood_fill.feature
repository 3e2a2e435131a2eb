Feature: 5. Flood fill
  The same robot with no goal: it paints every cell that it can reach.

  Scenario: Paint stops at another colour
    Paint spreads from the clicked cell, over cells of that cell's colour.

    Given the picture 'aaba'
    When the picture is filled with 'x' at row 0, column 1
    Then the picture becomes 'xxba'

  Scenario: Paint turns corners, but does not leak diagonally
    Paint spreads right, down, left and up.

    Given this picture
      """
      .#...
      #..#.
      .#.#.
      """
    When the picture is filled with 'o' at row 2, column 2
    Then the picture becomes this
      """
      .#ooo
      #oo#o
      .#o#o
      """

  Scenario: Filling with the same colour changes nothing
    The paint may be the colour that is there already.

    Given the picture 'aa'
    When the picture is filled with 'a' at row 0, column 0
    Then the picture becomes 'aa'

  Scenario: One click for each region
    A click paints one region: cells of one colour, joined side to side.

    Given this picture
      """
      aaab
      abac
      aaba
      """
    Then the picture takes 6 clicks
