Feature: Flood fill
  The same robot with no goal: it paints every cell that it can reach.

  Scenario: Paint stops at another colour
    Write fill. Any colour but the clicked one is a wall. Strings cannot change, so use lists.

    Given the picture 'aaba'
    When the picture is filled with 'x' at row 0, column 1
    Then the picture becomes 'xxba'

  Scenario: Paint turns corners, but does not leak diagonally
    Can fill and solve share the code that finds a cell's neighbours?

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
    If the paint is your chalk, this paint leaves no mark.

    Given the picture 'aa'
    When the picture is filled with 'a' at row 0, column 0
    Then the picture becomes 'aa'

  Scenario: One click for each region
    Write clicks. Go through the cells; at each one that is not yet painted, count one and flood.

    Given this picture
      """
      aaab
      abac
      aaba
      """
    Then the picture takes 6 clicks
