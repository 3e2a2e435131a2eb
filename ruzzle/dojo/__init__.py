"""The dojo: the help that surrounds the plain steps, and the learner's exercises.

Exercise folders import `ruzzle.dojo.plugin`, and those of format 1 `ruzzle.dojo.stepkit` too, so
these two keep their names and behaviour from release to release.
"""
