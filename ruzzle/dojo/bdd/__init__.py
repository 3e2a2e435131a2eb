"""What the dojo adds to pytest-bdd: collecting, proofreading, and explaining a red step."""
