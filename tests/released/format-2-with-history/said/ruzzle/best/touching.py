# Côte à côte: side_by_side
def touch(first, second):
    return abs(first - second) == 1
