Feature: Singles
  A blank with one digit left for it can be filled without a guess.

  Scenario: A full grid is left alone
    There is nothing to do yet: return the grid.

    Given this sudoku
      """
      5 6 7 | 9 3 2 | 4 8 1
      8 9 1 | 5 4 7 | 6 3 2
      2 4 3 | 8 6 1 | 7 5 9
      ------+-------+------
      6 1 5 | 3 2 9 | 8 7 4
      7 2 9 | 4 8 6 | 5 1 3
      3 8 4 | 7 1 5 | 2 9 6
      ------+-------+------
      9 7 6 | 2 5 3 | 1 4 8
      1 5 8 | 6 9 4 | 3 2 7
      4 3 2 | 1 7 8 | 9 6 5
      """
    Then singles fill 0 cells of the sudoku

  Scenario: A row lacks one digit
    A blank is a 0. Put in the digit that its row does not have.

    Given this sudoku
      """
      5 6 7 | 9 . 2 | 4 8 1
      . 9 1 | 5 4 7 | 6 3 2
      2 4 3 | 8 6 1 | 7 5 9
      ------+-------+------
      6 1 5 | 3 2 9 | 8 7 .
      7 2 9 | 4 8 6 | 5 1 3
      3 8 4 | 7 1 5 | 2 9 6
      ------+-------+------
      9 7 . | 2 5 3 | 1 4 8
      1 5 8 | 6 9 4 | 3 2 7
      4 3 2 | 1 7 8 | 9 6 .
      """
    Then singles fill 5 cells of the sudoku

  Scenario: The column decides
    A digit is left for a cell only if neither its row nor its column has it.

    Given this sudoku
      """
      . . . | . . . | . . .
      8 9 1 | 5 4 7 | 6 3 2
      2 4 3 | 8 6 1 | 7 5 9
      ------+-------+------
      6 1 5 | 3 2 9 | 8 7 4
      7 2 9 | 4 8 6 | 5 1 3
      3 8 4 | 7 1 5 | 2 9 6
      ------+-------+------
      9 7 6 | 2 5 3 | 1 4 8
      1 5 8 | 6 9 4 | 3 2 7
      4 3 2 | 1 7 8 | 9 6 5
      """
    Then singles fill 9 cells of the sudoku

  Scenario: The box decides
    Rule out the digits of the cell's box too. Its top row is row // 3 * 3.

    Given this sudoku
      """
      5 6 7 | 9 3 2 | 4 8 1
      8 9 . | 5 4 7 | 6 3 2
      2 4 3 | 8 6 1 | 7 5 9
      ------+-------+------
      6 1 5 | 3 2 9 | 8 7 4
      7 2 . | 4 . 6 | 5 1 3
      3 8 4 | 7 1 5 | 2 9 6
      ------+-------+------
      9 7 . | . 5 3 | 1 4 8
      1 5 . | 6 . 4 | 3 2 7
      4 3 2 | 1 7 8 | . 6 5
      """
    Then singles fill 8 cells of the sudoku

  Scenario: One single leads to another
    Go over the grid again, until a whole pass fills nothing.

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
    Then singles fill 45 cells of the sudoku

  Scenario: Singles never guess
    A cell with two digits left stays blank. Fill what is certain, and stop.

    Given this sudoku
      """
      5 6 7 | 9 3 2 | 4 8 1
      8 9 1 | 5 4 7 | 6 3 2
      2 4 3 | 8 6 1 | 7 5 9
      ------+-------+------
      6 1 5 | . 2 9 | 8 7 .
      7 2 9 | . . 6 | 5 1 .
      3 8 4 | 7 1 5 | 2 9 6
      ------+-------+------
      9 7 6 | 2 5 3 | 1 4 8
      1 5 8 | 6 9 4 | 3 2 7
      4 3 2 | 1 7 8 | 9 6 .
      """
    Then singles fill 2 cells of the sudoku
