name: Rollbacks

on:
  push:
    branches: [main]

permissions: {}

jobs:
  rollbacks:
    uses: ./.github/workflows/rollback-issue.yml
    permissions:
      contents: read
      issues: write
      pull-requests: write
