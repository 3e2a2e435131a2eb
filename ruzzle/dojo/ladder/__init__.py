"""A ladder: a folder of scenarios, hints, stages and settings. Start at `ladder.py`."""
