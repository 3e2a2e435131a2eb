"""A learner's exercise: its folder, hints, stages and history."""
