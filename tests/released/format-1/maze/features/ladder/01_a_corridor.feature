Feature: A corridor
  One row, and no choices to make.

  Scenario: The goal is next door
    Return the cells of the path as (row, column) pairs, from S to G. A fixed answer will do.

    Given the maze 'SG'
    Then the maze's path goes 'right'

  Scenario: The goal is further along
    Keep stepping right until maze[row][column] is the goal.

    Given the maze 'S..G'
    Then the maze's path goes 'right, right, right'

  Scenario: The start can be anywhere
    Look for the S before you set off.

    Given the maze '###/#SG'
    Then the maze's path goes 'right'

  Scenario: A wall blocks the way
    Look at a cell before you step on it. With no way on, return None.

    Given the maze 'S#G'
    Then the maze has no path
