name: Agent governance
description: Reads what a coding agent really did, scores it against rules, and fails the build when a critical rule is broken.
branding:
  icon: shield
  color: blue

inputs:
  transcripts:
    description: >-
      Files, folders or globs of transcripts, one a line. With this and `artifacts` empty, the sessions of this workspace
      and this run in the agents' own folders on this runner.
  artifacts:
    description: >-
      Names or globs of workflow artifacts to download, one a line. Their files are sorted by content into transcripts
      and validation artifacts.
  artifacts-from:
    description: Where `artifacts` are looked for, `run` or `repository` (every run and attempt that is not a fork's).
    default: run
  validation:
    description: Files, folders or globs of validation artifacts, such as JUnit XML, SARIF or VERIFICATION.md, one a line.
  pull-request:
    description: A number or a branch name, for a run that opened the pull request itself. If empty, the event's, else the branch's.
  config:
    description: >-
      The config file, from the repository's root. If empty, .github/agent-governance.yml where that exists. A file that
      is named here must exist.
  config-source:
    description: Where the config and all that it refers to are read, `base` (the base branch) or `workspace` (the checkout).
    default: base
  test-cases:
    description: Files, folders or globs of further test cases, one a line, read from the checkout.
  preset:
    description: Overrides the config's preset, with `recommended` or `strict`.
  pass-threshold:
    description: Overrides the config's passing score, from 0 to 100. A test case's own threshold beats both.
  on-missing:
    description: With no transcript, `fail`, `skip`, or `auto` (fail only if the pull request matches `agent_signals`).
    default: fail
  warn-only:
    description: Report a failed gate but leave the job green. A run that could not evaluate still fails.
    default: "false"
  comment:
    description: When to comment on the pull request, `always`, `on-findings` or `never`.
    default: always
  check-run:
    description: Publish the report as a check run on the head commit, with annotations.
    default: "true"
  review-comments:
    description: Comment on the changed line that each error or warning is about, and mark the comment when it is resolved.
    default: "true"
  commit-status:
    description: Post the verdict as a commit status, which can gate where the job itself cannot.
    default: "false"
  name:
    description: Names the check run and keys the comments, so that several uses can share a pull request.
    default: Agent governance report
  report-dir:
    description: >-
      The folder that receives report.json, report.md, report.html, report.sarif and report.junit.xml. If empty, a new
      temporary folder.
  github-token:
    description: Reads the config, artifacts and waivers, and publishes the report.
    default: ${{ github.token }}

outputs:
  verdict:
    description: One of `pass`, `fail`, `error` and `skipped`.
  score:
    description: The lowest score of any result, from 0 to 100. Empty when the verdict is `error` or `skipped`.
  errors:
    description: The number of findings that are errors.
  warnings:
    description: The number of findings that are warnings.
  sessions:
    description: The number of sessions that were judged.
  report-dir:
    description: The absolute path of the folder that holds the report files.
  report-json:
    description: The absolute path of report.json.

runs:
  using: node24
  main: dist/index.js
