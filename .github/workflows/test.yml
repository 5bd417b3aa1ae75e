name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v6
        with:
          node-version-file: pwa/package.json
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/leash
            ~/Library/Caches/leash
          key: native-${{ runner.os }}-${{ hashFiles('server/platform/native/setup.sh') }}
      - name: Install the Linux test dependencies
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y espeak-ng
          echo "$CONDA/condabin" >>"$GITHUB_PATH"
          echo "LEASH_CHROMIUM=$(command -v google-chrome)" >>"$GITHUB_ENV"
      - name: Select the macOS browser
        if: runner.os == 'macOS'
        run: echo "LEASH_CHROMIUM=/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" >>"$GITHUB_ENV"
      - run: make test
