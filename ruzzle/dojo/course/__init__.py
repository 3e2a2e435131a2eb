"""The BDD course: its four lessons, and how far a learner has got with them.

`course` is what the judge and the commands use. It asks `lessons`, which finds the learner's
next task by running their work. They draw on:

- `gaps` and `behaviours`: lessons 1 and 2, on what the scenarios fail to check.
- `design` and `guarding`: lesson 3, on the two strategies, `Cell` and `CellSet`.
- `requests`: lesson 4, on the customer's change requests.
- `too_slow`: which strategy ran out of time on a scenario, and what would do in its place.
- `review`: the questions to ask of the scenarios' wording, which nothing here can score.
- `examples`: an example of the game as data, for hints and for the customer.

The worked answers are in worked/. Each lesson's folder holds the files that the lesson changes.
"""
