def find_start(maze):
    """Return the row and column of the S."""
    for row, line in enumerate(maze):
        if "S" in line:
            return row, line.index("S")
    raise ValueError("the maze has no S")


def solve(maze):
    """Return a path from S to G as a list of (row, column) pairs, or None if there is none.

    maze   a list of strings, one a row: "#" is a wall, "." floor, "S" the start, "G" the goal

    The path through ["S.", "#G"] is [(0, 0), (0, 1), (1, 1)].
    """
    start = find_start(maze)
    path = [start]
    while True:
        row, column = path[-1]
        if maze[row][column] == "G":
            return path
        path.append((row, column + 1))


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
