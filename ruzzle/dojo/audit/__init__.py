"""The audit: score a learner's scenarios by the wrong solvers that they catch.

A scenario catches a wrong solver if it goes red when that solver answers in place of the
learner's. The wrong solvers are in `ruzzle.dojo.gallery`. Read the modules in this order:

- `auditor`: runs the scenarios, and says what each is worth.
- `trials`: tries one test with many solvers.
- `stand_in`: a right or wrong solver of ours, which answers in the learner's place.
- `changed_rules`: the game with the course's change requests, for the stand-in to play.
- `swapping`: how the stand-in gets behind the learner's functions.
- `loaded`: finds the learner's modules, and empties their caches.
"""
