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
