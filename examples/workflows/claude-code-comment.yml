# "@claude" in a comment on a pull request starts the agent. Every later push and review judges all its sessions again.
# Require the commit status, not the job: a job that a comment started is not a check of the pull request.
name: Claude Code on request

on:
  issue_comment:
    types: [created]
  pull_request:
  pull_request_review:

permissions: {}

env:
  PULL_REQUEST: ${{ github.event.pull_request.number || github.event.issue.number }}

jobs:
  agent:
    name: Claude Code
    # The action itself refuses a commenter who has no write access.
    if: github.event.issue.pull_request && contains(github.event.comment.body, '@claude')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the agent's commits
      pull-requests: write # the agent's comment
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - name: Run the agent
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          # A push with this token runs no workflow by itself, so its commit has no status until the gate below.
          github_token: ${{ github.token }}
          claude_args: --allowedTools "Bash(npm ci),Bash(npm test:*)"

      # The command line comes with the Action's repository.
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        if: always()
        with:
          repository: org/agent-governance
          ref: v1
          path: .agent-governance-cli
          persist-credentials: false

      - name: Export the sessions
        id: export
        if: always()
        # The empty file is an error at the gate, so that a partial export cannot pass for the whole.
        run: |
          test -d ~/.claude/projects
          mkdir -p "$RUNNER_TEMP/records"
          node .agent-governance-cli/dist/cli.js export ~/.claude/projects --output "$RUNNER_TEMP/records" ||
            touch "$RUNNER_TEMP/records/export-failed.json"

      # Everyone who can read the repository can download these: commands and paths, but no source, output or prompts.
      - name: Keep the records
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: always()
        with:
          name: sessions-pr-${{ env.PULL_REQUEST }}-${{ github.run_id }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/records
          if-no-files-found: error

  gate:
    name: Judge the sessions
    needs: agent
    if: always() && (github.event_name != 'issue_comment' || needs.agent.result != 'skipped')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # One at a time, so that the last status is from the run that saw the most sessions.
    concurrency: gate-${{ github.event.pull_request.number || github.event.issue.number }}
    permissions:
      actions: read # the sessions
      contents: read # the config on the base branch
      pull-requests: write # the comment, and waivers
      statuses: write # the required status
    steps:
      - uses: org/agent-governance@v1
        with:
          artifacts: sessions-pr-${{ env.PULL_REQUEST }}-*
          artifacts-from: repository
          # A pull request that no agent worked on has no sessions, and passes.
          on-missing: ${{ needs.agent.result == 'success' && 'fail' || 'auto' }}
          commit-status: true
          check-run: false
