"""The dojo: feature files as tests, and the learner's exercise.

Exercise folders import `ruzzle.dojo.plugin` and `ruzzle.dojo.stepkit`, so those two keep their
names and behaviour from release to release.
"""
