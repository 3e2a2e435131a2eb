# The same checks as CI, with the same versions of the tools.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy, import-linter and ESLint
        entry: make lint
        language: system
        types_or: [python, toml, javascript]
        pass_filenames: false
