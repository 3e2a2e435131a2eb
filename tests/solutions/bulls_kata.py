"""A worked solution of bulls and cows. The lines in features/bulls/hints.toml come from here."""

from collections import Counter
from itertools import permutations, product


def score(secret, guess):
    bulls, cows = 0, 0
    for place in range(len(secret)):
        if guess[place] == secret[place]:
            bulls += 1
    unmatched = list(secret)
    for digit in guess:
        if digit in unmatched:
            cows += 1
            unmatched.remove(digit)
    cows -= bulls
    return bulls, cows


def legal_codes(length, digits, repeats):
    codes = product(digits, repeat=length)
    if not repeats:
        codes = permutations(digits, length)
    return ["".join(code) for code in codes]


def fitting(codes, clues):
    for guess, answer in clues:
        codes = [code for code in codes if score(code, guess) == answer]
    return codes


def next_guess(codes, clues):
    codes = fitting(codes, clues)
    if not codes:
        return None
    return codes[0]


def worst_case(guess, candidates):
    answers = Counter(score(code, guess) for code in candidates)
    return max(answers.values())


def minimax(codes, clues):
    candidates = fitting(codes, clues)
    guesses = list(candidates)
    guesses += codes
    return min(guesses, key=lambda guess: worst_case(guess, candidates))
