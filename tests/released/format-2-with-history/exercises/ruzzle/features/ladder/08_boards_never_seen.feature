Feature: 8. Boards it has never seen
  Fixed examples let some wrong solver through. When this rung is red, it writes the next example.

  @last
  Scenario: Boards it has never seen
    The rules of the rungs below hold on any board.

    Given 300 small boards from the seed 1
    Then the words found on each board are those that the rules allow
