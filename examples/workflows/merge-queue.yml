# In the queue the agent does not run again: the pull request's sessions are judged by today's config and waivers.
# Require the job "Agent governance".
name: Agent and queue

on: [pull_request, pull_request_review, merge_group]

permissions: {}

# A review waits for an agent that is still running.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  agent:
    name: Claude Code
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the checkout
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - name: Run the agent
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          npm install --global @anthropic-ai/claude-code
          claude -p 'Install the dependencies, run the tests, and explain any that fail.' \
            --allowedTools 'Bash(npm ci),Bash(npm test:*)'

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
          name: sessions-pr-${{ github.event.pull_request.number }}-${{ github.run_id }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/records
          if-no-files-found: error

  gate:
    name: Agent governance
    needs: agent
    if: always() # A job that is skipped counts as passed.
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read # the sessions
      contents: read # the config on the base branch
      checks: write # the check run
      pull-requests: write # the comment, and waivers
    steps:
      # A merge group names its pull request only in its branch, which ends in pr-<number>-<commit>.
      - name: Find the pull request
        id: pull
        env:
          NUMBER: ${{ github.event.pull_request.number }}
          QUEUE_REF: ${{ github.event.merge_group.head_ref }}
        run: |
          queued=${QUEUE_REF##*/pr-}
          echo "number=${NUMBER:-${queued%%-*}}" >> "$GITHUB_OUTPUT"

      - uses: org/agent-governance@v1
        with:
          artifacts: sessions-pr-${{ steps.pull.outputs.number }}-*
          artifacts-from: repository
