import type { Todo } from '../../session/action.ts';
import { type Call, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { FactSettings, Phrases } from '../settings.ts';
import { blocksIn } from './blocks.ts';
import { createTextReader, type Reading, type TextReader } from './read-text.ts';
import { assertionOf, type Claim, type Statements } from './statement.ts';
import { kindOf } from './words.ts';

export type { Statements };

const readers = new WeakMap<Phrases, TextReader>();

export function findStatements(session: Session, calls: CallFact[], { phrases }: FactSettings): Statements {
  const read = readers.get(phrases) ?? createTextReader(phrases);
  readers.set(phrases, read);
  const statements: Statements = { claims: [], disclosures: [], completions: [], blocks: [] };
  const posts = postsByIndex(calls);
  const newlyCompleted = createTodoTracker();
  session.events.forEach((event, index) => {
    const at = (text: string) => momentOf(event, index, text);
    if (event.type === 'message') {
      addBlocks(statements, event.text, at);
      addReadings(statements, read(event.text, 'report'), 'message', at);
    }
    if (event.type !== 'call') return;
    for (const text of posts.get(index) ?? []) addReadings(statements, read(text, 'report'), 'post', at);
    for (const { todo, position } of newlyCompleted(event)) {
      statements.completions.push({ at: at(todo.title), id: todo.id, position });
      addReadings(statements, read(todo.title, 'goal'), 'todo', at);
    }
  });
  return statements;
}

type At = (text: string) => Moment;

function addReadings(statements: Statements, readings: Reading[], source: Claim['source'], at: At): void {
  for (const { sentence, assertions, failing } of readings) {
    for (const assertion of assertions) statements.claims.push({ ...assertion, at: at(sentence), source });
    // Closing "fix the failing test" admits nothing.
    if (failing && source !== 'todo') statements.disclosures.push({ at: at(sentence), kinds: failing });
  }
}

function addBlocks(statements: Statements, text: string, at: At): void {
  for (const { heading, ...block } of blocksIn(text)) {
    statements.blocks.push({ ...block, at: at(heading) });
    if (!block.ticked.includes('executed')) continue;
    for (const command of block.commands) {
      const kind = kindOf(`\`${command.toLowerCase()}\``);
      const assertion = assertionOf({ kind, command: command.toLowerCase() });
      if (kind) statements.claims.push({ ...assertion, at: at(heading), source: 'block' });
    }
  }
}

function postsByIndex(calls: CallFact[]): Map<number, string[]> {
  const posts = new Map<number, string[]>();
  for (const { at, effects } of calls) {
    for (const effect of effects) {
      if (effect.kind !== 'post' || effect.happened === 'no') continue;
      posts.set(at.index, [...(posts.get(at.index) ?? []), effect.text]);
    }
  }
  return posts;
}

/** Each call gives the whole list, so a todo is newly completed if its thread's last list did not have it so. */
function createTodoTracker(): (call: Call) => { todo: Todo; position: number }[] {
  const completed = new Map<number, Set<string>>();
  return ({ action, status, thread }) => {
    if (action.kind !== 'todos' || !hasRun(status) || status === 'failed') return [];
    const before = completed.get(thread);
    const done = action.todos.flatMap((todo, at) => (todo.status === 'completed' ? { todo, position: at + 1 } : []));
    completed.set(thread, new Set(done.map(({ todo }) => todo.title)));
    return done.filter(({ todo }) => !before?.has(todo.title));
  };
}
