Feature: Backtracking
  At a dead end the robot rubs out its line, and steps back to try another way.

  Scenario: A dead end is rubbed out
    If a way leads nowhere, take its cell off the path and try the next. Recursion does this well.

    Given this maze
      """
      S.
      .#
      G#
      """
    Then the maze's path goes 'down, down'

  Scenario: Back past more than one fork
    Keep stepping back until you reach a cell that still has an untried way.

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
    A cell that led nowhere once never will. Keep a set of visited cells, apart from the path.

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
    The chalk line is the call stack. Keep it in a list, and loop: append to go on, pop to go back.

    Given a maze that is a corridor of 1100 cells
    Then a path through the maze is found

  Scenario: A large maze
    `cell in a_list` reads the whole list, and `path + [cell]` copies it. A set and append do not.

    Given a 301x301 maze from the seed 10
    Then a path through the maze is found
