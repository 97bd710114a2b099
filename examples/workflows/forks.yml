# A fork's run has no secrets, so no agent runs here. A contributor who used one commits its records, from
# `agent-governance export --output .agent-sessions/<pull request number>`. They are public.
# Require the job "Agent governance".
# The token cannot write: the report is in the job summary, and forks-report.yml adds the comment.
name: Contributed sessions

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
      pull-requests: read # waivers, and the signs of an agent's work
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - name: Hand the sessions to the report
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: sessions-${{ github.run_attempt }}
          path: .agent-sessions/${{ github.event.pull_request.number }}
          include-hidden-files: true
          if-no-files-found: ignore

      - uses: org/agent-governance@v1
        with:
          transcripts: .agent-sessions/${{ github.event.pull_request.number }}
          on-missing: auto
          comment: never
          check-run: false
          review-comments: false
