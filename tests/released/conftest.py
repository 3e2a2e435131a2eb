# These folders hold what the tests copy and run, not tests.
collect_ignore_glob = ["format-*", "phrases", "solutions"]
