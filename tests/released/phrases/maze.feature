Feature: Every released wording of the maze's steps

  Scenario: Mazes
    Given the maze 'S./#G'
    Then a path through the maze is found
    And the maze's path goes 'right, down'
    Given this maze:
      """
      S#G
      """
    Then the maze has no path
    Given a maze that is a corridor of 1,100 cells
    Then a path through the maze is found
    Given a 31x15 maze from the seed 7
    Then a path through the maze is found

  Scenario: The shortest path
    Given the maze "SG"
    Then the maze’s shortest path has 1 step
    Given the maze 'S.G'
    Then the maze's shortest path has 2 steps

  Scenario: Pictures
    Given the picture 'aab/bab'
    When the picture is filled with 'x' at row 0, column 1
    Then the picture becomes 'xxb/bxb'
    And the picture becomes this
      """
      xxb
      bxb
      """
    And the picture takes 3 clicks
    Given this picture
      """
      aa
      """
    Then the picture takes 1 click
