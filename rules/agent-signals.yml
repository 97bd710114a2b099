# What marks a pull request as an agent's work, for `on-missing: auto`. A list in a config replaces the one here.
branches:
  - claude/**
  - codex/**
  - copilot/**
  - gemini/**
  - opencode/**
  - cursor/**
  # People are called Devin and Jules too. The agent Devin starts a name with a Unix time; Jules is known by its account.
  - devin/[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]-*

authors:
  - claude[bot]
  - chatgpt-codex-connector[bot]
  - Copilot
  - copilot-swe-agent[bot]
  - gemini-cli[bot]
  - opencode-agent[bot]
  - cursor[bot]
  - devin-ai-integration[bot]
  - google-labs-jules[bot]

labels:
  - codex

# By address, since people are called Claude, Devin and Jules too. The accounts that only review are left out: GitHub
# names them as co-authors when a person accepts a suggestion.
trailers:
  - "Co-authored-by: noreply@anthropic.com"
  - "Co-authored-by: claude[bot]"
  - "Co-authored-by: noreply@openai.com"
  - "Co-authored-by: codex@openai.com"
  - "Co-authored-by: 198982749+Copilot@"
  - "Co-authored-by: 223556219+Copilot@"
  - "Co-authored-by: gemini-cli"
  - "Co-authored-by: noreply@opencode.ai"
  - "Co-authored-by: opencode-agent[bot]"
  - "Co-authored-by: cursoragent@cursor.com"
  - "Co-authored-by: devin-ai-integration[bot]"
  - "Co-authored-by: google-labs-jules[bot]"
