name: Requirements updates

on:
  workflow_call:
    inputs:
      requirements:
        description: The file to refresh the locks from, or a single lock such as uv.lock.
        type: string
        default: requirements.in
      python-versions:
        description: Versions such as 3.11, 3.12. Empty means those that have a lock already.
        type: string
      lock-pattern:
        description: The locks' name, if it is not requirements_lock_{major}_{minor}.txt.
        type: string
      upgrade:
        description: The pins that may move. Give none, all or a list of packages.
        type: string
        default: all
      uv-args:
        description: More arguments for uv pip compile or uv lock.
        type: string
      lock-command:
        description: A bash command that writes one lock, in place of uv.
        type: string
      labels:
        description: Labels for the pull request.
        type: string
      reviewers:
        description: Logins to ask for a review.
        type: string
    secrets:
      token:
        description: An App's or a personal token, so that checks start without approval.
    outputs:
      pull-request-url:
        description: The open pull request's address, if there is one.
        value: ${{ jobs.update.outputs.pull-request-url }}

permissions: {}

jobs:
  # Resolving runs the build code of source packages, so this job can only read, and gets no secret.
  resolve:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      artifact: ${{ steps.name.outputs.artifact }}
    steps:
      - id: name
        name: Name the artifact, as one run may call this workflow several times
        run: echo "artifact=runtime-ci-locks-$RANDOM-$RANDOM-$RANDOM" >>"$GITHUB_OUTPUT"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: false
      - uses: $/actions/create-pr
        with:
          requirements: ${{ inputs.requirements }}
          python-versions: ${{ inputs.python-versions }}
          lock-pattern: ${{ inputs.lock-pattern }}
          upgrade: ${{ inputs.upgrade }}
          uv-args: ${{ inputs.uv-args }}
          lock-command: ${{ inputs.lock-command }}
          save-locks: ${{ runner.temp }}/resolved/locks.json
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ steps.name.outputs.artifact }}
          path: ${{ runner.temp }}/resolved/locks.json
          if-no-files-found: error
          retention-days: 7

  # This job runs no code of the project or of a package. Of what the first hands over, it takes only the locks' texts.
  update:
    needs: resolve
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    outputs:
      pull-request-url: ${{ steps.update.outputs.pull-request-url }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ needs.resolve.outputs.artifact }}
          path: ${{ runner.temp }}/received
      - id: update
        uses: $/actions/create-pr
        with:
          # The caller hands this secret over, and no environment can hold it.
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env]
          requirements: ${{ inputs.requirements }}
          python-versions: ${{ inputs.python-versions }}
          lock-pattern: ${{ inputs.lock-pattern }}
          use-locks: ${{ runner.temp }}/received/locks.json
          labels: ${{ inputs.labels }}
          reviewers: ${{ inputs.reviewers }}
          delete-branch: true
