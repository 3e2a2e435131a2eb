Feature: Counting solutions
  Now write solve, which returns a list of solutions.

  Scenario: Singles are enough
    Call your singles, and return a list that holds the full grid.

    Given this sudoku
      """
      5 6 . | 9 3 . | . 8 1
      . . . | 5 4 . | . . 2
      . . 3 | 8 6 . | . 5 .
      ------+-------+------
      6 1 . | . 2 9 | . . 4
      . 2 . | . . . | . . .
      3 . 4 | . . . | . 9 .
      ------+-------+------
      9 7 . | . 5 3 | . . .
      1 . . | . 9 4 | 3 2 7
      . . . | 1 7 8 | 9 . .
      """
    Then the sudoku has one solution

  Scenario: A cell has no digit left
    If a blank has nothing left for it, there is no solution: return [].

    Given this sudoku
      """
      1 2 3 | 4 5 6 | 7 8 .
      . . . | . . . | . . 9
      . . . | . . . | . . .
      ------+-------+------
      . . . | . . . | . . .
      . . . | . . . | . . .
      . . . | . . . | . . .
      ------+-------+------
      . . . | . . . | . . .
      . . . | . . . | . . .
      . . . | . . . | . . .
      """
    Then the sudoku has no solution

  Scenario: A given is repeated
    A set or a mask hides a digit that is there twice, so check the givens first.

    Given this sudoku
      """
      5 5 7 | 9 3 2 | 4 8 1
      8 9 1 | 5 4 7 | 6 3 2
      2 4 3 | 8 6 1 | 7 5 9
      ------+-------+------
      6 1 5 | 3 2 9 | 8 7 4
      7 2 9 | 4 8 6 | 5 1 3
      3 8 4 | 7 1 5 | 2 9 6
      ------+-------+------
      9 7 6 | 2 5 3 | 1 4 8
      1 5 8 | 6 9 4 | 3 2 7
      4 3 2 | 1 7 8 | 9 6 .
      """
    Then the sudoku has no solution
