# These folders hold what the tests copy and run, not tests.
collect_ignore = ["format-1", "phrases", "solutions"]
