"""The game: its rules, scoring, solving a board, checking a word and rolling boards."""
