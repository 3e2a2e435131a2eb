def solve(maze):
    return [(0, column) for column in range(len(maze[0]))]  # whole_row
