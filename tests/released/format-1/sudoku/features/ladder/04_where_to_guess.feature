Feature: Where to guess
  Any order of guesses is right in the end, but some would take years.

  @except-singles
  Scenario: The tightest cell first
    Guess in the blank that has the fewest digits left, wherever it is.

    Given this sudoku
      """
      . . . | . . . | . . .
      . . . | . . . | . . .
      . . . | . . . | . . .
      ------+-------+------
      . . . | . . . | . . .
      . . . | . . . | . . .
      . . . | . . . | . . .
      ------+-------+------
      . . . | . . . | 7 . .
      . . . | . . . | . . .
      1 2 3 | 4 5 6 | . . .
      """
    Then the sudoku has no solution

  @except-singles
  Scenario: A digit has no place left
    Every row, column and box needs a place for each digit. Where can the last box put its 1?

    Given this sudoku
      """
      . . . | . . . | 1 . .
      . . . | . . . | . . .
      . . . | . . . | . . .
      ------+-------+------
      . . . | . . . | . 1 .
      . . . | . . . | . . .
      . . . | . . . | . . .
      ------+-------+------
      1 . . | . . . | . . .
      . . . | 1 . . | . . .
      . . . | . . . | . . 2
      """
    Then the sudoku has no solution

  @except-singles
  Scenario: The impossible puzzle
    Guess among a digit's places in a unit too. Count each choice's dead ends; in a tie, take the one with most.

    Given this sudoku
      """
      . . . | . . 5 | . 8 .
      . . . | 6 . 1 | . 4 3
      . . . | . . . | . . .
      ------+-------+------
      . 1 . | 5 . . | . . .
      . . . | 1 . 6 | . . .
      3 . . | . . . | . . 5
      ------+-------+------
      5 3 . | . . . | . 6 1
      . . . | . . . | . . 4
      . . . | . . . | . . .
      """
    Then the sudoku has no solution
