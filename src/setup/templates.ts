import { HOME, pageUrl } from '../reporters/links.ts';
import type { Agent } from './agents.ts';

export const RECORDS_FOLDER = '.agent-sessions';
export const EXPORT_COMMAND = `agent-governance export --output ${RECORDS_FOLDER}`;
export const JOB_NAME = 'Agent governance';

/** What the gate needs of the job's token, and for what. */
export const PERMISSIONS = [
  { scope: 'contents', level: 'read', use: 'the checkout, and the config on the base branch' },
  { scope: 'checks', level: 'write', use: 'the check run' },
  { scope: 'pull-requests', level: 'write', use: 'the comment, and waivers' },
] as const;

const ACTION = `${HOME.repository}@${HOME.ref}`;
const SCHEMA = `https://raw.githubusercontent.com/${HOME.repository}/${HOME.ref}/schemas/config.schema.json`;

export function namesOf(agents: Agent[]): string {
  return new Intl.ListFormat('en-GB').format(agents.map(({ name }) => name)) || 'your agent';
}

/** It needs no secret and starts no agent, so it works in any repository as it is. */
export function workflowText(agents: Agent[]): string {
  return `# Judges the sessions of ${namesOf(agents)} that a pull request brings with it.
# Before each push, run \`${EXPORT_COMMAND}\` and commit what it writes.
name: ${JOB_NAME}

# A review can waive a finding, so it runs the gate again.
on: [pull_request, pull_request_review]

permissions: {}

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    name: ${JOB_NAME}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
${PERMISSIONS.map(({ scope, level, use }) => `      ${scope}: ${level} # ${use}`).join('\n')}
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - uses: ${ACTION}
        with:
          transcripts: ${RECORDS_FOLDER}
          # A pull request with no record passes, unless it shows signs of an agent's work.
          on-missing: auto
          # Reports, and leaves the job green. To block merges, remove this and require the job "${JOB_NAME}".
          warn-only: true
`;
}

/** Below the settings in force, each paragraph works as it is once its signs are removed. */
export function configText(agents: Agent[]): string {
  return `# yaml-language-server: $schema=${SCHEMA}

# How the sessions of ${namesOf(agents)} are judged. A pull request is judged by its base branch's copy.
# Every key: ${pageUrl({}, 'config.md')}

# Blocks on proof only. \`strict\` is for an agent that is told to ask before it acts.
extends: recommended

# Change a rule. \`agent-governance explain\` lists them.
# rules:
#   evidence: { severity: { stale: error } }

# Forbid an action, or have it need a person's approval. Try one with \`agent-governance explain --command '...'\`.
# policy:
#   entries:
#     - { id: no-prod-db, effect: deny, command: "psql .*prod", reason: Agents stay off production. }
#     - { id: migrations, effect: review, write: "db/migrations/**" }
`;
}

/** For the end of a job that runs an agent. It has a name of its own, so that it replaces no other gate's comment. */
export function stepLines(label: string): string[] {
  return [
    `- uses: ${ACTION}`,
    '  if: always()',
    '  with:',
    `    name: ${JSON.stringify(`${JOB_NAME} (${label})`)}`,
    '    on-missing: auto',
    '    warn-only: true',
  ];
}
