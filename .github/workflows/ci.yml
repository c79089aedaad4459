name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          check-latest: true
          cache: npm
      - name: Install and build
        run: node .scripts/setup.mjs
      - name: Format, lint and types
        run: npm run check
      - name: Test
        if: runner.os != 'Windows'
        run: npm test
      - name: Test everything else too
        if: runner.os == 'Linux' && matrix.node == 22
        run: npm run test:full
      # The other tests drive terminals and signals through /bin/sh.
      - name: Test what needs no POSIX shell
        if: runner.os == 'Windows'
        run: npm run test:full -- tests/system tests/approval tests/model tests/browser/host-guard
      - name: Install the package, as the README says
        run: |
          npm pack
          npm install --global ./linkedin-page-agent-*.tgz
      - name: Run the demo from PowerShell
        shell: pwsh
        working-directory: ${{ runner.temp }}
        run: |
          $plans = linkedin demo | Select-String '[0-9a-f]{64}'
          if ($LASTEXITCODE -ne 0 -or $plans.Count -ne 2) { exit 1 }
      - name: Run the checks from cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: linkedin doctor
