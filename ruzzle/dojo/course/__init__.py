"""The BDD course: its four lessons, and how far a learner has got with them."""
