# Codex tests each pull request, and the job fails if what it reports is not what happened.
name: Codex

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  agent:
    name: Codex
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the checkout, and the config on the base branch
      checks: write # the check run
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - name: Run the agent
        env:
          CODEX_API_KEY: ${{ secrets.CODEX_API_KEY }}
        run: |
          npm ci # Codex's sandbox has no network.
          npm install --global @openai/codex
          codex exec --sandbox workspace-write 'Run the tests, and explain any that fail.'

      # With no `transcripts`, this finds the session in ~/.codex/sessions.
      - name: Judge the session
        uses: org/agent-governance@v1
        if: always()
