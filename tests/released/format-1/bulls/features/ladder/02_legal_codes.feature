Feature: The legal codes
  Every secret and every guess is one of these.

  Scenario: Codes of one digit
    Make legal_codes return a list of strings, lowest first.

    Given codes of 1 digit from '123' with repeats
    Then the legal codes are '1', '2' and '3'

  Scenario: Longer codes
    Put each digit in front of each shorter code. Recursion does this well, and so does itertools.

    Given codes of 3 digits from '12' with repeats
    Then the legal codes are '111', '112', '121', '122', '211', '212', '221' and '222'

  Scenario: No repeats
    A digit that a code has used is not there for its other places.

    Given codes of 2 digits from '123' without repeats
    Then the legal codes are '12', '13', '21', '23', '31' and '32'

  Scenario: Few codes among many strings
    Sifting all 387,420,489 strings takes minutes. Never build one that repeats a digit.

    Given codes of 9 digits from '123456789' without repeats
    Then there are 362,880 legal codes
