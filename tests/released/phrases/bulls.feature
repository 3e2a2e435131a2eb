Feature: Every released wording of the steps for bulls and cows

  Scenario: Scores and codes
    Then the guess '1325' at the secret '1234' scores 1 bull and 2 cows
    And the guess '1245' at the secret '1234' scores 2 bulls and 1 cow
    And there are 360 legal codes
    Given codes of 2 digits from '12', without repeats
    Then the legal codes are '12' and '21'
    Given codes of 1 digit from '1' with repeats
    Then there is 1 legal code
    Given codes of 4 digits from '123456', with repeats
    Then there are 1,296 legal codes

  Scenario: Clues
    Given the guess '1234' got 1 bull and 2 cows
    Then the first code that fits is '1325'
    Given the guess '1234' got 0 bulls and 1 cow
    Then no code fits

  Scenario: Every secret
    Given codes of 2 digits from '12' without repeats
    Then every secret is found within 2 guesses

  Scenario: Minimax
    Given codes of 1 digit from '1' without repeats
    Then minimax guesses '1'
    And minimax finds every secret within 1 guess
