# The same checks as CI, with the same versions of the tools.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy and import-linter
        entry: make lint
        language: system
        types_or: [python, toml]
        pass_filenames: false
