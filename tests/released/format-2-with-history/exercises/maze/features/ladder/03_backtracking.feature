Feature: 3. Backtracking
  At a dead end the robot rubs out its line, and steps back to try another way.

  Scenario: A dead end is rubbed out
    A way that leads nowhere is no part of the path.

    Given this maze
      """
      S.
      .#
      G#
      """
    Then the maze's path goes 'down, down'

  Scenario: Back past more than one fork
    The robot steps back as far as it must.

    Given this maze
      """
      .S....
      .#.#.#
      G#.#..
      """
    Then the maze's path goes 'left, down, down'

  @except-shortest
  Scenario: The order decides the path
    Right, down, left, up, even when the goal is next door: the robot cannot see it.

    Given this maze
      """
      G...
      ..S.
      ....
      """
    Then the maze's path goes 'right, down, left, left, left, up, right, up, left'

  Scenario: A rubbed-out cell stays visited
    The robot does not try a dead end twice.

    Given this maze
      """
      S.......#G
      ........##
      ........##
      ........##
      ........##
      ........##
      ........##
      ........##
      """
    Then the maze has no path

  Scenario: A path longer than the call stack
    A path can be of any length.

    Given a maze that is a corridor of 1100 cells
    Then a path through the maze is found

  Scenario: A large maze
    A maze can be of any size, and the robot still has only a few seconds.

    Given a 301x301 maze from the seed 10
    Then a path through the maze is found
