Feature: 4. The shortest path
  The first path found need not be the best. These rungs call shortest.

  Scenario: The short way round
    The shortest path has the fewest steps, whichever way it sets off.

    Given this maze
      """
      S...
      .##.
      .G..
      """
    Then the maze's shortest path has 3 steps

  Scenario: Too many paths to try them all
    Open floor has a shortest path too.

    Given this maze
      """
      S.........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      .########.
      .#G.....#.
      .######...
      """
    Then the maze's shortest path has 26 steps
