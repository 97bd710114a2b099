name: Release

on:
  push:
    tags: ["v1.[0-9]+.[0-9]+"]

permissions: {}

concurrency:
  group: move-v1

jobs:
  tag:
    name: Check the tag
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read # the checkout
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: .ci/check-tag "$GITHUB_REF_NAME"

  # These fail on a stale dist/ too.
  checks:
    name: Checks
    needs: tag
    permissions:
      contents: read # the checkout
    uses: ./.github/workflows/ci.yml

  # The one job that can write checks out nothing, so no dependency runs beside its token.
  move:
    name: Move v1
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # the tag
    steps:
      - name: Point v1 at the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git="repos/$GITHUB_REPOSITORY/git"
          exists=$(gh api "$git/matching-refs/tags/v1" --jq 'any(.ref == "refs/tags/v1")')
          if [ "$exists" = true ]; then
            gh api --method PATCH "$git/refs/tags/v1" --raw-field sha="$GITHUB_SHA" --field force=true
          else
            gh api --method POST "$git/refs" --raw-field ref=refs/tags/v1 --raw-field sha="$GITHUB_SHA"
          fi
