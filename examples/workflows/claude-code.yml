# Claude Code tests each pull request, and the job fails if what it reports is not what happened.
name: Claude Code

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

      # With no `transcripts`, this reads Claude Code's own session files. Unlike the `execution_file` output of the
      # step above, they hold the prompt and the work of background subagents.
      - name: Judge the session
        uses: org/agent-governance@v1
        if: always()
