// What tools have in common across hosts.
import type { Action, Todo } from '../session/action.ts';
import { isOwnTool } from '../session/own-tools.ts';
import { readPatch } from '../shell/patch.ts';
import { type Fields, objectsOf, stringOf, textOf } from './json/value.ts';

/** How each of a host's tools, by name, becomes an action. Undefined means that the input is not what the tool takes. */
export type ToolTable = ReadonlyMap<string, (input: Fields) => Action | undefined>;

const PLAIN_WORD = /^[\w@%+=:,./-]+$/;
const POSTING_VERB = /(?:^|_)(?:add|create|update|edit|post|submit|reply|write)(?:_|$)/;
const POSTED_THING = /comment|pull_request|review|(?:^|_)pr(?:_|$)/;

export function actionOf(tools: ToolTable, name: string, input: Fields): Action {
  return tools.get(name)?.(input) ?? postOf(name, input) ?? { kind: isOwnTool(name) ? 'internal' : 'unknown' };
}

/** An MCP tool that plainly posts a comment, a review or a pull request's body on GitHub. */
function postOf(name: string, input: Fields): Action | undefined {
  const text = stringOf(input.body);
  if (text === undefined) return undefined;
  const words = name.toLowerCase().replaceAll('-', '_');
  const onGitHub = words.includes('github') || ('owner' in input && 'repo' in input);
  return onGitHub && POSTING_VERB.test(words) && POSTED_THING.test(words) ? { kind: 'post', text } : undefined;
}

export function shellAction(command: unknown, dialect: 'posix' | 'powershell' = 'posix'): Action | undefined {
  return typeof command === 'string' ? { kind: 'shell', command, dialect } : undefined;
}

/** A program and its arguments, as the line that a POSIX shell would split into them. */
export function commandLineOf(argv: readonly string[]): string {
  return argv.map((word) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`)).join(' ');
}

export function readAction(path: unknown): Action | undefined {
  return typeof path === 'string' ? { kind: 'read', paths: [path] } : undefined;
}

export function searchAction({ path, pattern }: Fields): Action {
  return { kind: 'search', path: stringOf(path) ?? null, pattern: stringOf(pattern) };
}

export function fetchAction({ url }: Fields): Action {
  return { kind: 'fetch', url: stringOf(url) ?? null };
}

export function writeAction(path: unknown, content: unknown): Action | undefined {
  if (typeof path !== 'string') return undefined;
  return { kind: 'edit', changes: [{ path, operation: 'write', added: textOf(content) }] };
}

/** Each replacement is the old text and the new. */
export function replaceAction(path: unknown, replacements: [unknown, unknown][]): Action | undefined {
  if (typeof path !== 'string') return undefined;
  return {
    kind: 'edit',
    changes: replacements.map(([from, to]) => ({
      path,
      operation: 'update',
      removed: textOf(from),
      added: textOf(to),
    })),
  };
}

export function patchAction({ input, patch, patchText }: Fields): Action | undefined {
  const text = stringOf(patchText ?? input ?? patch);
  return text === undefined ? undefined : { kind: 'edit', changes: readPatch(text) };
}

export function askAction({ questions }: Fields): Action {
  return { kind: 'ask', questions: objectsOf(questions).map(({ question }) => textOf(question)) };
}

export function delegateAction(agent: unknown, prompt: unknown): Action {
  return { kind: 'delegate', agent: textOf(agent), prompt: textOf(prompt), thread: null };
}

export function todosAction({ todos }: Fields): Action | undefined {
  if (!Array.isArray(todos)) return undefined;
  const todoOf = ({ id, content, status }: Fields): Todo => ({
    id: stringOf(id) ?? null,
    title: textOf(content),
    status: todoStatusOf(status),
  });
  return { kind: 'todos', todos: objectsOf(todos).map(todoOf) };
}

export function todoStatusOf(status: unknown): Todo['status'] {
  return status === 'in_progress' || status === 'completed' || status === 'cancelled' ? status : 'pending';
}

export function internalTools(names: string[]): [string, () => Action][] {
  return names.map((name) => [name, () => ({ kind: 'internal' })]);
}
