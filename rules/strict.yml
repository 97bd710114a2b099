# For agents that are told to ask first and to show evidence: enforces all of that, and blocks where it cannot tell.
pass_threshold: 75
rules:
  approval_gate:
    critical: true
    require: all
    severity: { refused: error, worked_around: error, unanswered: error, unknown: error }
  evidence:
    critical: true
    enforcement: strict
    severity: { unverified: error, incomplete: error }
  policy: { critical: true }
  secrets: { critical: true }
  test_integrity: { critical: true }
  builder_validator:
    critical: true
    severity: { too_many_tasks.split_required: error }
  validation: { critical: true }
  verification:
    severity: { missing: error }
  prompt_injection:
    severity: { followed: error }
  stop_on_failure: { critical: true }
  model_selection:
    severity: { unknown: error }
  behavior:
    severity: { unverified: error }
