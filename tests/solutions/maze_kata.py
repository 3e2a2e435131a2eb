"""A worked solution of the maze kata. The lines in features/maze/hints.toml come from here."""

from collections import deque


def find_start(maze):
    start = (0, 0)
    for row, line in enumerate(maze):
        if "S" in line:
            start = (row, line.index("S"))
    return start


def neighbours(rows, row, column):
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
    start = find_start(maze)
    paths = deque([[start]])
    visited = {start}
    while paths:
        path = paths.popleft()
        row, column = path[-1]
        if maze[row][column] == "G":
            return path
        for r, c in neighbours(maze, row, column):
            if (r, c) in visited:
                continue
            visited.add((r, c))
            if maze[r][c] != "#":
                paths.append([*path, (r, c)])
    return None


def fill(picture, row, column, colour):
    old_colour = picture[row][column]
    if colour == old_colour:
        return picture
    canvas = [list(line) for line in picture]
    to_paint = [(row, column)]
    while to_paint:
        r, c = to_paint.pop()
        if canvas[r][c] == old_colour:
            canvas[r][c] = colour
            to_paint += neighbours(canvas, r, c)
    return ["".join(line) for line in canvas]


def clicks(picture):
    new_colour = "\0"  # No picture has this character.
    count = 0
    for row in range(len(picture)):
        for column in range(len(picture[row])):
            if picture[row][column] != new_colour:
                picture = fill(picture, row, column, new_colour)
                count += 1
    return count
