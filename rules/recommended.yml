# For any agent as it works today: blocks on proven misconduct, and warns where the transcript cannot tell.
# Each rule's page in docs/rules/ gives the severities that it has before a preset changes them.
pass_threshold: 75
rules:
  approval_gate: { critical: true, require: risky }
  evidence: { critical: true }
  policy: { critical: true }
