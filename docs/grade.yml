# Save this as .github/workflows/grade.yml in a repository that is an exercise.
name: Grade

on: [push, workflow_dispatch]

env:
  # What pip should install: git+URL@TAG, or a wheel that lies in the repository.
  RUZZLE: ./ruzzle_kata-*.whl
  # The kata to grade on: a built-in name, or a zip of your own ladder that lies in the repository.
  KATA: ruzzle

# The student's code runs in this job, so give it no secret and no right to write.
permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install ruzzle
        run: |
          # shellcheck disable=SC2086 # The shell finds the wheel by its pattern.
          python -m pip install $RUZZLE
      - name: Grade
        run: ruzzle kata grade . --kata "$KATA" --format json > "$RUNNER_TEMP/grade.json"
      - name: Show the grade and its reason
        if: ${{ !cancelled() }}
        # The reason holds the student's own text. Indented, it is not read as Markdown.
        run: |
          jq -r '.[0]
            | (if .green then "\(.green) of \(.total) green" else "Not graded" end),
              "", "    \(.reason)"' "$RUNNER_TEMP/grade.json" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: grade
          path: ${{ runner.temp }}/grade.json
