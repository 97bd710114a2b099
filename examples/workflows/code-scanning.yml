# As claude-code.yml, and the findings become code scanning alerts. The HTML report is kept with the run.
name: Code scanning

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  agent:
    name: Claude Code
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the checkout, and the config on the base branch
      checks: write # the check run
      pull-requests: write # the comment
      security-events: write # the alerts
      actions: read # the upload of the alerts, in a private repository
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - name: Run the agent
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: Install the dependencies, run the tests, and explain any that fail.
          claude_args: --allowedTools "Bash(npm ci),Bash(npm test:*)"

      - name: Judge the session
        uses: org/agent-governance@v1
        if: always()
        with:
          report-dir: ${{ runner.temp }}/agent-governance

      - name: Keep the report
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: always()
        with:
          name: agent-governance-report
          path: ${{ runner.temp }}/agent-governance

      - name: Upload the findings
        uses: github/codeql-action/upload-sarif@v4
        if: always()
        with:
          sarif_file: ${{ runner.temp }}/agent-governance/report.sarif
          category: agent-governance
