Feature: 1. A corridor
  One row, and no choices to make.

  Scenario: The goal is next door
    A path lists its cells, from S to G.

    Given the maze 'SG'
    Then the maze's path goes 'right'

  Scenario: The goal is further along
    The robot moves one cell at a time, and stops at the goal.

    Given the maze 'S..G'
    Then the maze's path goes 'right, right, right'

  Scenario: The start can be anywhere
    The path begins at S, wherever that is.

    Given the maze '###/#SG'
    Then the maze's path goes 'right'

  Scenario: A wall blocks the way
    The robot cannot step on a wall.

    Given the maze 'S#G'
    Then the maze has no path
