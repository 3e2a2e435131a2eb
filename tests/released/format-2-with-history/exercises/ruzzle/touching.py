def touch(first, second):
    return first != second
