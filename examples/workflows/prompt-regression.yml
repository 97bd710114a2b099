# Gives the agent the prompts of each test case in agent-tests/, and holds the session to that case.
# A case's `approvalStrategy` says what the agent may do; without one, every request is denied.
# Do not require this job: a workflow that its path filter skips never reports.
name: Prompt regression

on:
  pull_request:
    paths: [CLAUDE.md, .claude/**, agent-tests/**]
  schedule:
    - cron: 17 4 * * 1 # The model can change when the repository does not.
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  suite:
    name: Prompt regression
    runs-on: ubuntu-latest
    timeout-minutes: 60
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
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          npm ci
          npm install --global @anthropic-ai/claude-code
          npx --yes github:org/agent-governance#v1 run --host claude-code \
            --test-cases 'agent-tests/*.yml' --transcripts "$RUNNER_TEMP/sessions"

      # The step above fails the job if a case fails or is cut short. This one publishes the report.
      - name: Judge the sessions
        uses: org/agent-governance@v1
        if: always()
        with:
          name: Prompt regression report
          test-cases: agent-tests/*.yml
          transcripts: ${{ runner.temp }}/sessions
