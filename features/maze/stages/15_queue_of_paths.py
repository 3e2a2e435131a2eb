from collections import deque


def find_start(maze):
    """Return the row and column of the S."""
    for row, line in enumerate(maze):
        if "S" in line:
            return row, line.index("S")
    raise ValueError("the maze has no S")


def neighbours(rows, row, column):
    """Return the cells that are one step away, in the order in which to try them."""
    ways = []
    if column + 1 < len(rows[row]):
        ways.append((row, column + 1))
    if row + 1 < len(rows):
        ways.append((row + 1, column))
    if column > 0:
        ways.append((row, column - 1))
    if row > 0:
        ways.append((row - 1, column))
    return ways


def solve(maze):
    """Return a path from S to G as a list of (row, column) pairs, or None if there is none.

    maze   a list of strings, one a row: "#" is a wall, "." floor, "S" the start, "G" the goal

    The path through ["S.", "#G"] is [(0, 0), (0, 1), (1, 1)].
    """
    start = find_start(maze)
    path = [start]
    visited = {start}
    while path:
        row, column = path[-1]
        if maze[row][column] == "G":
            return path
        ways = neighbours(maze, row, column)
        ways = [(r, c) for r, c in ways if maze[r][c] != "#"]
        ways = [cell for cell in ways if cell not in visited]
        if not ways:
            path.pop()
            continue
        path.append(ways[0])
        visited.add(ways[0])
    return None


def shortest(maze):
    """Like solve, but return a path of the fewest steps."""
    start = find_start(maze)
    paths = deque([[start]])
    while paths:
        path = paths.popleft()
        row, column = path[-1]
        if maze[row][column] == "G":
            return path
        for r, c in neighbours(maze, row, column):
            if maze[r][c] != "#":
                paths.append([*path, (r, c)])
    return None


def fill(picture, row, column, colour):
    """Return the picture with the region at (row, column) painted in the colour.

    picture   a list of strings, one a row, in which each character is a colour

    fill(["aab"], 0, 0, "x") is ["xxb"].
    """
    raise NotImplementedError


def clicks(picture):
    """Return the fewest fills that paint the whole picture in a new colour: 2 for ["aab"]."""
    raise NotImplementedError
