name: Draft release

on:
  workflow_call:
    inputs:
      plan:
        description: The output plan of the matrix workflow, which ran earlier in the same run.
        type: string
        required: true
      attest:
        description: Attest where the files come from. A private repository needs Enterprise Cloud for that.
        type: boolean
        default: true
    outputs:
      url:
        description: The release's address.
        value: ${{ jobs.draft.outputs.url }}

permissions: {}

jobs:
  # This job holds the write token, so it checks nothing out and runs nothing of the project's.
  draft:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    concurrency:
      group: runtime-ci release ${{ github.ref }}
    permissions:
      attestations: write
      contents: write
      id-token: write # To sign the attestation.
    outputs:
      url: ${{ steps.release.outputs.url }}
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: runtime-ci-output-*
          path: results
      # Attesting comes before uploading, so that no failure leaves a file in the draft without its attestation.
      - id: check
        name: Find what the release lacks
        if: inputs.attest
        uses: $/actions/release
        with:
          plan: ${{ inputs.plan }}
          results: results
          dry-run: true
      - if: steps.check.outputs.added
        uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-checksums: ${{ steps.check.outputs.added }}
      - id: release
        uses: $/actions/release
        with:
          plan: ${{ inputs.plan }}
          results: results
