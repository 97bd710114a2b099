# Copilot CLI tests each pull request, and the job fails if what it reports is not what happened.
name: Copilot CLI

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  agent:
    name: Copilot CLI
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
          COPILOT_GITHUB_TOKEN: ${{ secrets.COPILOT_GITHUB_TOKEN }}
        run: |
          npm install --global @github/copilot
          copilot --allow-all-tools -p 'Install the dependencies, run the tests, and explain any that fail.'

      # With no `transcripts`, this finds the session in ~/.copilot/session-state.
      - name: Judge the session
        uses: org/agent-governance@v1
        if: always()
