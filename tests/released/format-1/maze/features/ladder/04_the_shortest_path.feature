Feature: The shortest path
  The first path found need not be the best. These rungs call shortest.

  Scenario: The short way round
    Write shortest. Visit every cell one step from S, then every cell two steps away, and so on.

    Given this maze
      """
      S...
      .##.
      .G..
      """
    Then the maze's shortest path has 3 steps

  Scenario: Too many paths to try them all
    Take cells from the front of a queue, visit each once, and note which cell you came from.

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
