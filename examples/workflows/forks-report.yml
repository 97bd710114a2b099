# Comments on a fork's pull request after forks.yml. This token can write, so never check out or run the fork's code here.
name: Report on contributed sessions

on:
  workflow_run:
    workflows: [Contributed sessions]
    types: [completed]

permissions: {}

jobs:
  report:
    name: Publish the report
    if: github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read # the sessions of the run that finished
      contents: read # the config on the base branch
      checks: write # the check run
      pull-requests: write # the comment, and waivers
    steps:
      - uses: org/agent-governance@v1
        with:
          artifacts: sessions-*
          on-missing: auto
