name: Grade

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Set up the grader
        run: |
          unzip -q .grader/kit.zip -d "$RUNNER_TEMP/kit"
          bash "$RUNNER_TEMP/kit/install-tools.sh"
      - name: Grade
        run: bash "$RUNNER_TEMP/kit/check.sh" .
