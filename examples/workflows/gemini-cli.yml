# Gemini CLI tests each pull request, and the job fails if what it reports is not what happened.
name: Gemini CLI

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  agent:
    name: Gemini CLI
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
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
        run: |
          npm install --global @google/gemini-cli
          GEMINI_CLI_TRUST_WORKSPACE=true gemini --yolo \
            --prompt 'Install the dependencies, run the tests, and explain any that fail.'

      # With no `transcripts`, this finds the session in ~/.gemini/tmp.
      - name: Judge the session
        uses: org/agent-governance@v1
        if: always()
