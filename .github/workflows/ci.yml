name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions: {}

# A pull request's newer run cancels its older one. Any other run gets a group of its own.
concurrency:
  group: ci ${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          # The oldest that the CLI supports. The tests install Node 24 for the actions.
          node-version: 20
      # The container tests are written for rootful Podman, and git trusts only a clone that its user owns.
      - name: Run .ci/run as root
        run: |
          sudo cp -r . /opt/runtime-ci
          sudo -H env "PATH=$PATH" /opt/runtime-ci/.ci/run

  # No test can run on these systems, so here the portable host meets the real ones.
  example:
    name: example on ${{ matrix.runner }} ${{ matrix.compiler }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-15, profile: macos_arm64, compiler: clang }
          - { runner: windows-2025, profile: windows_x86, compiler: cl }
          - { runner: windows-2025, profile: windows_x86, compiler: clang-cl }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/runtime-build
        env:
          CC: ${{ matrix.compiler }}
        with:
          path: examples/tensor-runtime
          profiles: ${{ matrix.profile }}
          install-tools: true
