"""The recipes for the bundled word lists. `python -m tools.build_word_lists` runs them."""
