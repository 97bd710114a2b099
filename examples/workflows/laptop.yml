# The agent runs on a laptop. Before each push: `agent-governance export --output .agent-sessions`, and commit what it writes.
# Only the records that a pull request adds are judged. Require the job "Agent governance".
name: Local sessions

on: [pull_request, pull_request_review]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    name: Agent governance
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # the checkout, and the config on the base branch
      checks: write # the check run
      pull-requests: write # the comment, and waivers
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - uses: org/agent-governance@v1
        with:
          transcripts: .agent-sessions
          # A pull request with no record passes, unless it shows signs of an agent's work.
          on-missing: auto
