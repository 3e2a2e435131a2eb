Feature: Turning
  The robot tries right, down, left, up.

  Scenario: Round a corner
    If the cell to the right is a wall, or is off the edge, try the one below.

    Given this maze
      """
      S.
      #.
      #G
      """
    Then the maze's path goes 'right, down, down'

  Scenario: Without chalk the robot bounces
    After a step left, right looks open again. Remember the cells that you have been on.

    Given the maze 'G.S'
    Then the maze's path goes 'left, left'

  Scenario: All four directions
    Up comes last. A list of the four (row, column) offsets saves writing each one out.

    Given this maze
      """
      S...
      ###.
      G##.
      ....
      """
    Then the maze's path goes 'right, right, right, down, down, down, left, left, left, up'

  Scenario: The edge does not wrap round
    In Python, index -1 is the last item, so check that a row or a column is not below 0.

    Given this maze
      """
      S#G
      ##.
      ...
      """
    Then the maze has no path
