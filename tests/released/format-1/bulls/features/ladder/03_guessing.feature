Feature: Guessing
  Guess the first code that could still be the secret.

  Background:
    Given codes of 4 digits from '123456' without repeats

  Scenario: The first guess
    With no clues any code could be the secret, so make next_guess return the first.

    Then the first code that fits is '1234'

  Scenario: A guess fits the answer
    Suppose that a code were the secret. Would score have given that guess that answer?

    Given the guess '1234' got 1 bull and 2 cows
    Then the first code that fits is '1325'

  Scenario: A guess fits every answer
    Neither the first clue nor the last is enough. Check them all.

    Given the guess '1234' got 1 bull and 2 cows
    And the guess '1325' got 0 bulls and 2 cows
    Then the first code that fits is '2164'

  Scenario: The answers contradict each other
    People make mistakes. When no code fits, return None.

    Given the guess '1234' got 0 bulls and 4 cows
    And the guess '1256' got 0 bulls and 3 cows
    Then no code fits

  Scenario: Every secret is found
    Each wrong guess rules itself out. Does next_guess keep anything from one call to the next?

    Then every secret is found within 6 guesses
