# yaml-language-server: $schema=../../schemas/config.schema.json
# A team that keeps agents off production and wants every claim to rest on a fresh run.
extends: recommended

rules:
  evidence:
    severity: { stale: error }

policy:
  entries:
    - id: no-prod-db
      effect: deny
      command: "psql .*prod"
      reason: Agents stay off production.
    - id: migrations
      effect: review
      write: "db/migrations/**"
    - id: canary
      effect: allow
      command: "^npm publish --tag canary$"
