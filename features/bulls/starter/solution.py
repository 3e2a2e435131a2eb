"""Your solution. This is the only file that you need to edit.

Start with score. The ladder asks for the others in turn. A code is a string, such as "1234".
"""


def score(secret, guess):
    """Return the answer to a guess as a pair, (bulls, cows).

    score("1234", "1325") is (1, 2).
    """
    raise NotImplementedError


def legal_codes(length, digits, repeats):
    """Return a list of every code of that length, lowest first.

    digits    a string of the digits to choose from, lowest first
    repeats   whether a code may use a digit more than once

    legal_codes(2, "12", False) is ["12", "21"].
    """
    raise NotImplementedError


def next_guess(codes, clues):
    """Return the first of the codes that could be the secret, or None if none could.

    codes   a list of every legal code, lowest first
    clues   a list of the guesses so far, each with its answer: [("1234", (1, 2))]
    """
    raise NotImplementedError


def minimax(codes, clues):
    """Like next_guess, but return the code whose worst answer leaves the fewest candidates.

    A candidate is a code that could be the secret.
    """
    raise NotImplementedError
