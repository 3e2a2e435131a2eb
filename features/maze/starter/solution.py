"""Your solution. This is the only file that you need to edit.

Start with solve. The ladder asks for the other three near its top.
"""


def solve(maze):
    """Return a path from S to G as a list of (row, column) pairs, or None if there is none.

    maze   a list of strings, one a row: "#" is a wall, "." floor, "S" the start, "G" the goal

    The path through ["S.", "#G"] is [(0, 0), (0, 1), (1, 1)].
    """
    raise NotImplementedError


def shortest(maze):
    """Like solve, but return a path of the fewest steps."""
    raise NotImplementedError


def fill(picture, row, column, colour):
    """Return the picture with the region at (row, column) painted in the colour.

    picture   a list of strings, one a row, in which each character is a colour

    fill(["aab"], 0, 0, "x") is ["xxb"].
    """
    raise NotImplementedError


def clicks(picture):
    """Return the fewest fills that paint the whole picture in a new colour: 2 for ["aab"]."""
    raise NotImplementedError
