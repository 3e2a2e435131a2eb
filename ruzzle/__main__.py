"""`python -m ruzzle`."""

import os
import sys

# Python has put this folder first, where a learner's copy.py would hide Python's own.
if sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))

from ruzzle.cli import main

main()
