"""Three small katas that meet the same search in other ways: maze, bulls and cows, sudoku."""
