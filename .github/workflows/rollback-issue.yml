name: Rollback issues

on:
  workflow_call:
    inputs:
      commits:
        description: A commit, or a range such as v1.0..main, to read in place of the push.
        type: string
      labels:
        description: Labels for a new issue.
        type: string
        default: rollback
    outputs:
      issues:
        description: A JSON array with an entry for each change that has an issue.
        value: ${{ jobs.track.outputs.issues }}

permissions: {}

# No concurrency group: one would drop waiting pushes, and runs that overlap are safe.
jobs:
  track:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      issues: write
      pull-requests: write # To comment on the pull request that was rolled back.
    outputs:
      issues: ${{ steps.track.outputs.issues }}
    steps:
      - id: track
        uses: $/actions/rollback-issue
        with:
          commits: ${{ inputs.commits }}
          labels: ${{ inputs.labels }}
