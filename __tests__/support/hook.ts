import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cli } from './cli.ts';
import { folderWith } from './folder.ts';

export const TOKEN = ['gh', 'p_', 'k3J9x7Qm2Vb8Zr5Tn1', 'Lw6Yc4Hd0Sf9Ag3Ue7'].join('');
export const CONFIG_PATH = '.github/agent-governance.yml';

/** The config that the fixtures were recorded under. */
const CONFIG = `policy:
  entries:
    - { id: no-marker, effect: deny, command: '^touch denied', reason: Not that file. }
    - { id: ask-marker, effect: review, command: '^touch reviewed', reason: Ask first. }
`;

/** A project, and the built hook as Claude Code would start it there. */
export function hookedProject({ config = CONFIG, files = {}, env = {} } = {}) {
  const project = folderWith({ '.git/HEAD': 'ref: refs/heads/work\n', [CONFIG_PATH]: config, ...files });
  const sessions = folderWith();
  const temporary = folderWith();
  const variables = { CLAUDE_PROJECT_DIR: project, TMPDIR: temporary, TEMP: temporary, ...env };
  const values = { project, sessions, home: process.env.HOME, token: TOKEN };

  const run = (input, args = []) => cli(['hook', ...args], { cwd: project, env: variables, input });

  /** The parsed answer, or null if nothing was printed. Anything but a quiet exit code 0 is a failure. */
  function send(event, args = []) {
    const { status, stdout, stderr } = run(JSON.stringify({ session_id: 'one', cwd: project, ...event }), args);
    if (status !== 0 || stderr !== '') throw new Error(`Exit code ${status}: ${stderr}`);
    return stdout === '' ? null : JSON.parse(stdout);
  }

  function fixture(name) {
    const path = join('__tests__/fixtures/hook', name);
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
    return jsonLines(text.replace(/\{\{(\w+)\}\}/g, (_, key) => JSON.stringify(values[key]).slice(1, -1)));
  }

  /** Sends a recording's events, each with its transcript written as far as it then was. `edit` may change or drop one. */
  function replay(name, edit = (event) => event) {
    const [main, subagent] = [fixture(`${name}/session.jsonl`), fixture(`${name}/subagent.jsonl`)];
    const written = new Set();
    return fixture(`${name}/events.jsonl`).flatMap((recorded) => {
      const { transcript_path: path, agent_id: agent } = recorded;
      if (agent) writeUpTo(recorded, subagent, path.replace(/\.jsonl$/, `/subagents/agent-${agent}.jsonl`), written);
      else writeUpTo(recorded, main, path, written);
      const event = edit(recorded);
      return event ? [{ event, answer: send(event) }] : [];
    });
  }

  const logPath = join(project, '.agent-governance/audit.jsonl');
  const log = () => (existsSync(logPath) ? jsonLines(readFileSync(logPath, 'utf8')) : []);
  return { project, sessions, logPath, run, send, fixture, replay, log };
}

export function append(path, records) {
  mkdirSync(dirname(path), { recursive: true });
  const timestamp = new Date().toISOString();
  for (const record of records) appendFileSync(path, `${JSON.stringify({ ...record, timestamp })}\n`);
}

function writeUpTo(event, records, path, written) {
  const rest = records.filter((record) => !written.has(record));
  const isReached = ({ message }) =>
    Array.isArray(message?.content) &&
    message.content.some(
      ({ id, text }) => (id ?? text ?? null) === (event.tool_use_id ?? event.last_assistant_message),
    );
  const due = event.hook_event_name === 'SessionEnd' ? rest : rest.slice(0, rest.findIndex(isReached) + 1);
  for (const record of due) written.add(record);
  append(path, due);
}

const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
