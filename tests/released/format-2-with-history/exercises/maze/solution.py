def solve(maze):
    return None
