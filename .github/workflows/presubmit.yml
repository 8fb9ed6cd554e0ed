name: Presubmit checks

on:
  workflow_call:
    inputs:
      path:
        description: The folder that holds runtime-ci.yml.
        type: string
        default: .

permissions: {}

# A pull request's newer run cancels its older one. Any other run gets a group of its own.
concurrency:
  group: runtime-ci presubmit ${{ github.workflow }} ${{ inputs.path }} ${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: read # To list the files of a large pull request.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.sha }}
          persist-credentials: false
      - uses: $/actions/presubmit
        with:
          path: ${{ inputs.path }}
