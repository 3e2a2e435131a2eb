Feature: 2. Turning
  The robot tries right, down, left, up.

  Scenario: Round a corner
    Where the robot cannot go right, it goes down.

    Given this maze
      """
      S.
      #.
      #G
      """
    Then the maze's path goes 'right, down, down'

  Scenario: Without chalk the robot bounces
    The robot can go left, but never onto a cell that it has chalked.

    Given the maze 'G.S'
    Then the maze's path goes 'left, left'

  Scenario: All four directions
    The robot goes up when no other way is open.

    Given this maze
      """
      S...
      ###.
      G##.
      ....
      """
    Then the maze's path goes 'right, right, right, down, down, down, left, left, left, up'

  Scenario: The edge does not wrap round
    The edge of the maze is a wall.

    Given this maze
      """
      S#G
      ##.
      ...
      """
    Then the maze has no path
