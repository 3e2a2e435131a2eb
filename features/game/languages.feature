Feature: Languages
  A language keeps its own letters, and drops the accents from other Latin ones.

  Scenario: An accent makes no difference in English
    Given the board 'me/re'
    And a word set containing 'mère'
    Then the 'mere' word is found

  Scenario: Spanish keeps its ñ
    Given the language 'es'
    And the board 'añ/os'
    And a word set containing 'año', 'ano'
    Then the scores are
      | año | 10 |

  Scenario: German keeps its umlauts, and spells ß as ss
    Given the language 'de'
    And the board 'sü/ss'
    And a word set containing 'süß', 'suss'
    Then only the 'süss' word is found

  Scenario: Russian й is a letter, but ё is е
    Given the language 'ru'
    And the board 'моЁ/йиж'
    And a word set containing 'мой', 'мои', 'ёж'
    Then the words 'мой', 'мои' and 'еж' are found

  Scenario: The Ukrainian apostrophe is a letter worth 10
    Given the language 'uk'
    And the board "м'/чя"
    And a word set containing "м’яч"
    Then the word "м'яч" scores 21 points
