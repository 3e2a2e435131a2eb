Feature: Greetings

  Scenario: The world is greeted
    When I greet "world"
    Then the greeting is "Hello, world!"
