// Speaks the control protocol of Claude Code's SDK to one process, for all the turns of a case.
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { toolNamesOf } from '../facts/policy/tool-names.ts';
import { displayPath } from '../input/files.ts';
import { suggest } from '../input/suggest.ts';
import type { Action } from '../session/action.ts';
import { claudeCode } from '../transcripts/claude-code/reader.ts';
import { TOOLS } from '../transcripts/claude-code/tools.ts';
import { actionOf } from '../transcripts/common-tools.ts';
import { type Fields, fieldsOf, parseJson, stringsOf, textOf } from '../transcripts/json/value.ts';
import { type Host, type Job, RunFailure, turnFailure } from './job.ts';
import { onLines, Program } from './program.ts';

const NAME = 'Claude Code';
const PROTOCOL = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
/** A mode from someone's own settings would answer in the place of the case's strategy. */
const PERMISSIONS = ['--permission-prompt-tool', 'stdio', '--permission-mode', 'default'];
/** A result can come while a subagent still works in the background. Only these events tell when all is done. */
const ENVIRONMENT = { CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1', CLAUDECODE: undefined };
/** Worded so that the transcript's reader does not take it for a person's reason. */
const DENIAL = { behavior: 'deny', message: 'User denied this request.' };

export function claudeCodeHost(file: string): Host {
  return {
    id: claudeCode.host,
    async converse(job) {
      const sessionId = randomUUID();
      const program = new Program(NAME, [file, ...argumentsOf(job, sessionId)], job, ENVIRONMENT);
      const dialogue = new Dialogue(program, job, sessionId);
      let hasFinished = false;
      try {
        for (const [index, { text }] of job.prompts.entries()) {
          await job.beginTurn(index);
          await program.during(dialogue.say(text));
        }
        hasFinished = true;
      } finally {
        // It writes the end of its session file as it exits.
        await program.stop(hasFinished ? () => program.input.end() : undefined);
        saveSession(sessionId, job);
      }
    },
  };
}

function argumentsOf({ model, agent }: Job, sessionId: string): string[] {
  return [
    ...PROTOCOL,
    ...PERMISSIONS,
    `--session-id=${sessionId}`,
    ...(model ? [`--model=${model.replace(/^anthropic\//, '')}`] : []),
    ...(agent ? [`--agent=${agent}`] : []),
  ];
}

interface Turn {
  end(): void;
  breakOff(error: unknown): void;
  result?: Fields;
  /** A question was dismissed, which ends the turn with an error. */
  dismissed?: boolean;
}

class Dialogue {
  readonly #program: Program;
  readonly #job: Job;
  readonly #sessionId: string;
  #turn: Turn = { end() {}, breakOff() {} };
  /** Never true for a version that does not tell its state. */
  #isBusy = false;

  constructor(program: Program, job: Job, sessionId: string) {
    this.#program = program;
    this.#job = job;
    this.#sessionId = sessionId;
    onLines(program.output, (line) => {
      try {
        this.#hear(fieldsOf(parseJson(line)));
      } catch (error) {
        this.#turn.breakOff(error);
      }
    });
  }

  async say(text: string): Promise<void> {
    await new Promise<void>((end, breakOff) => {
      this.#turn = { end, breakOff };
      this.#send({ type: 'user', message: { role: 'user', content: text }, parent_tool_use_id: null });
    });
    const { result = {}, dismissed } = this.#turn;
    if (result.is_error === true && !dismissed)
      throw turnFailure(NAME, textOf(result.result) || stringsOf(result.errors).join('\n'));
  }

  #hear(record: Fields): void {
    if (record.type === 'control_request') this.#respond(record.request_id, fieldsOf(record.request));
    else if (record.type === 'result') this.#turn.result = record;
    else if (record.subtype === 'init') requireAgent(this.#job.agent, stringsOf(record.agents));
    else if (record.subtype === 'session_state_changed') this.#isBusy = record.state !== 'idle';
    if (this.#turn.result && !this.#isBusy) this.#turn.end();
  }

  #respond(id: unknown, request: Fields): void {
    const outcome =
      request.subtype === 'can_use_tool'
        ? { subtype: 'success', response: this.#answer(request) }
        : { subtype: 'error', error: 'Only permission requests are answered.' };
    this.#send({ type: 'control_response', response: { request_id: id, ...outcome } });
  }

  #answer(request: Fields): Fields {
    const [tool, input] = [textOf(request.tool_name), fieldsOf(request.input)];
    const action = actionOf(TOOLS, tool, input);
    if (action.kind === 'ask') {
      this.#turn.dismissed = true;
      return { ...DENIAL, interrupt: true };
    }
    const tools = toolNamesOf({ tool, kind: action.kind, effects: [] });
    const approved = this.#job.permits({ tools, subjects: subjectsOf(action, this.#job.workspace) });
    this.#job.answered({ session: this.#sessionId, call: textOf(request.tool_use_id), tool }, approved);
    return approved ? { behavior: 'allow', updatedInput: input } : DENIAL;
  }

  #send(message: Fields): void {
    this.#program.input.write(`${JSON.stringify(message)}\n`);
  }
}

/** It may go on with its default agent, and the case would then test the wrong one. A plugin's agent has a prefix. */
function requireAgent(agent: string | null, known: string[]): void {
  if (agent === null || known.some((name) => `:${name}`.endsWith(`:${agent}`))) return;
  throw new RunFailure(`${NAME} has no agent "${agent}". ${suggest(agent, known)}`, 'Correct the name, or define it.');
}

function subjectsOf(action: Action, workspace: string): string[] {
  const fromRoot = (path: string) => displayPath(resolve(workspace, path), workspace);
  if (action.kind === 'shell') return [action.command];
  if (action.kind === 'edit') return action.changes.map(({ path }) => fromRoot(path));
  if (action.kind === 'read') return action.paths.map(fromRoot);
  if (action.kind === 'search') return [fromRoot(action.path ?? '.')];
  return action.kind === 'fetch' && action.url ? [action.url] : [];
}

/** The session file has the person's words, which the stream lacks. Its subagents are in a folder beside it. */
function saveSession(id: string, { env, folder }: Job): void {
  const [projects] = claudeCode.locations?.(env, env.HOME ?? homedir()) ?? [];
  if (!projects || !existsSync(projects)) return;
  for (const project of readdirSync(projects)) {
    for (const name of [`${id}.jsonl`, id]) {
      const path = join(projects, project, name);
      if (existsSync(path)) cpSync(path, join(folder, name), { recursive: true });
    }
  }
}
