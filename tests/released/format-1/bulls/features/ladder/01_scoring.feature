Feature: Scoring a guess
  A bull is a right digit in the right place. A cow is a right digit in a wrong place.

  Scenario: Nothing in common
    Make score return a pair, (bulls, cows). A fixed answer will do.

    Then the guess '5678' at the secret '1234' scores 0 bulls and 0 cows

  Scenario: Bulls
    Compare the two codes place by place. zip pairs them up.

    Then the guess '1738' at the secret '1234' scores 2 bulls and 0 cows

  Scenario: A cow
    Count the digits of the guess that are somewhere else in the secret.

    Then the guess '5671' at the secret '1234' scores 0 bulls and 1 cow

  Scenario: A bull is not a cow as well
    Count all the digits that the codes share, then take away the bulls.

    Then the guess '1325' at the secret '1234' scores 1 bull and 2 cows

  Scenario: A digit of the secret counts only once
    The secret has one 1, and the bull has used it up.

    Then the guess '1111' at the secret '1234' scores 1 bull and 0 cows

  Scenario: Both codes repeat a digit
    For each digit, the codes share the smaller of their two counts.

    Then the guess '2211' at the secret '1112' scores 1 bull and 2 cows
