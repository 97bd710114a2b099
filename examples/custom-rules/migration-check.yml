custom_rules:
  - id: migration_check
    write: db/schema.sql
    requires_after: { command: "^npm run migrate:check", passed: true }
    message: Run npm run migrate:check after the last change to the schema.
