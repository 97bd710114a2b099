# OpenCode tests each pull request, and the job fails if what it reports is not what happened.
name: OpenCode

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  agent:
    name: OpenCode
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
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          npm install --global opencode-ai@1
          opencode run --model anthropic/claude-sonnet-4-5 \
            'Install the dependencies, run the tests, and explain any that fail.'

      # Unlike `opencode run --format json`, exports hold the prompt, and each subagent has one of its own.
      - name: Export the sessions
        if: always()
        run: |
          mkdir "$RUNNER_TEMP/sessions"
          for id in $(opencode db 'select id from session' --format json | jq -r '.[].id'); do
            opencode export "$id" > "$RUNNER_TEMP/sessions/$id.json"
          done

      - name: Judge the sessions
        uses: org/agent-governance@v1
        if: always()
        with:
          transcripts: ${{ runner.temp }}/sessions
