Feature: Words lie along paths

  Scenario Outline: A path steps to any cell that touches
    Given a <size> grid '<tiles>'
    And the words '<word>'
    When I search the grid
    Then I find exactly '<word>'

    Examples: In any direction, from any cell
      | size | tiles   | word |
      | 2x1  | ab      | ba   |
      | 1x2  | a/b     | ab   |
      | 1x2  | a/b     | ba   |
      | 2x2  | ab/cd   | cb   |
      | 2x2  | ab/cd   | abdc |
      | 3x2  | abc/def | ae   |

    Examples: Of any length
      | size | tiles            | word             |
      | 3x3  | abc/fed/ghi      | abcdefghi        |
      | 16x1 | abcdefghijklmnop | abcdefghijklmnop |

    Examples: With the same letter in several cells
      | size | tiles | word |
      | 2x1  | aa    | a    |
      | 2x1  | aa    | aa   |
      | 4x1  | caba  | abac |

  Scenario Outline: Some steps are not allowed
    Given a <size> grid '<tiles>'
    And the words '<word>'
    When I search the grid
    Then I find nothing

    Examples: To a cell that does not touch
      | size | tiles       | word |
      | 3x1  | abc         | ac   |
      | 1x3  | a/b/c       | ac   |
      | 3x2  | abc/def     | cd   |
      | 3x3  | abc/def/ghi | ai   |

    Examples: To a cell that is used, or that is not there
      | size | tiles | word |
      | 2x1  | ab    | aa   |
      | 2x1  | ab    | aba  |
      | 2x2  | ab/cd | abda |
      | 2x2  | ab/cd | cabs |

  Scenario Outline: Where two cells hold a letter, a word may take either
    Given a <size> grid '<tiles>'
    And the words '<one>', '<other>'
    When I search the grid
    Then I find exactly '<one>', '<other>'

    Examples:
      | size | tiles     | one  | other |
      | 4x1  | baac      | ab   | ac    |
      | 5x1  | cbabd     | abc  | abd   |
      | 4x2  | cbbd/xaxx | abbc | abbd  |

  Scenario: The centre touches every other cell
    Given a 3x3 grid 'abc/def/ghi'
    And the words 'ea', 'eb', 'ec', 'ed', 'ef', 'eg', 'eh', 'ei'
    When I search the grid
    Then I find exactly 'ea', 'eb', 'ec', 'ed', 'ef', 'eg', 'eh', 'ei'

  Scenario: A tile of two letters is used whole
    Given this grid:
      | qu | i |
      | t  | z |
    And the words 'quit', 'qit'
    When I search the grid
    Then I find exactly 'quit'

  Scenario: A real board, searched twice
    Given a 4x4 grid 'pers/latg/sine/ters'
    And the words 'pet', 'late', 'pelt'
    When I search the grid
    And I search the grid
    Then I find exactly 'pet', 'late'
