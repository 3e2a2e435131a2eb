Feature: Looking ahead
  Knuth's minimax chooses the guess whose worst answer leaves the fewest candidates.

  Scenario: The worst answer decides
    Count the candidates that give each answer to a guess. Take the first whose top count is least.

    Given codes of 3 digits from '123' with repeats
    Then minimax guesses '112'

  Scenario: The best guess cannot win
    A code that is ruled out may still split the candidates best, so rate every legal code.

    Given codes of 3 digits from '123' with repeats
    And the guess '111' got 0 bulls and 0 cows
    Then minimax guesses '122'

  Scenario: A tie goes to a candidate
    Of equally good guesses, prefer one that might be the secret. Then take the first.

    Given codes of 2 digits from '1234' without repeats
    And the guess '12' got 0 bulls and 0 cows
    Then minimax guesses '34'

  Scenario: Five guesses are enough
    Find the candidates once in a move, not once for every guess that you rate.

    Given codes of 4 digits from '123456' without repeats
    Then minimax finds every secret within 5 guesses
