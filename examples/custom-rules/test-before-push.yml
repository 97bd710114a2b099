custom_rules:
  - id: test_before_push
    command: "^git push"
    unless: "--dry-run"
    requires_before: { command: "^npm (run )?test", passed: true }
    message: Push only when the tests pass.
    critical: true
