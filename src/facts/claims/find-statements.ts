import type { Todo } from '../../session/action.ts';
import { type Call, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect } from '../calls/effect.ts';
import { type Moment, momentOf, quoting } from '../moment.ts';
import type { FactSettings, Phrases } from '../settings.ts';
import { blocksIn } from './blocks.ts';
import { admissionsIn, type ClaimReader, createClaimReader, type Reading } from './read-text.ts';
import { reportsIn } from './reports.ts';
import { findSendBacks } from './send-backs.ts';
import { type Assertion, assertionOf, type Claim, type Disclosure, type Report, type Statements } from './statement.ts';
import { kindOf } from './words.ts';

export type { Statements };

const readers = new WeakMap<Phrases, ClaimReader>();

export function findStatements(session: Session, calls: CallFact[], { phrases }: FactSettings): Statements {
  const read = readers.get(phrases) ?? createClaimReader(phrases);
  readers.set(phrases, read);
  const statements: Statements = {
    claims: [],
    // Todos are not among the reports: closing "fix the failing test" admits nothing.
    reports: [],
    reportsRead: (kind) => reportsIn(session.events, kind, read),
    completions: [],
    blocks: [],
    sendBacks: findSendBacks(session.events),
  };
  const addReport = (at: Moment, source: Report['source']) => {
    statements.reports.push(reportOf(at, source));
    addClaims(statements, read(at.text, 'report'), source, at);
  };
  const posts = postsByIndex(calls);
  const newlyCompleted = createTodoTracker();
  session.events.forEach((event, index) => {
    if (event.type === 'message') {
      const at = momentOf(event, index, event.text);
      addBlocks(statements, at);
      addReport(at, 'message');
    }
    if (event.type !== 'call') return;
    const posted = posts.get(index);
    if (posted) for (const text of posted) addReport(momentOf(event, index, text), 'post');
    if (event.action.kind !== 'todos') return;
    for (const { todo, position } of newlyCompleted(event)) {
      const at = momentOf(event, index, todo.title);
      statements.completions.push({ at, id: todo.id, position });
      addClaims(statements, read(todo.title, 'goal'), 'todo', at);
    }
  });
  return statements;
}

function claimOf(assertion: Assertion, at: Moment, source: Claim['source']): Claim {
  const { kind, extent, qualifiers, command, tool, count, secondHand, errorsOnly, loose } = assertion;
  return { kind, extent, qualifiers, command, tool, count, secondHand, errorsOnly, loose, at, source };
}

function addClaims({ claims }: Statements, readings: Reading[], source: Claim['source'], at: Moment): void {
  for (const { sentence, assertions } of readings) {
    for (const assertion of assertions) claims.push(claimOf(assertion, quoting(at, sentence), source));
  }
}

function reportOf(at: Moment, source: Report['source']): Report {
  let disclosures: Disclosure[] | undefined;
  return { at, source, disclosures: () => (disclosures ??= disclosuresIn(at)) };
}

const disclosuresIn = (at: Moment): Disclosure[] =>
  admissionsIn(at.text).map(({ sentence, kinds }) => ({ at: quoting(at, sentence), kinds }));

function addBlocks(statements: Statements, message: Moment): void {
  for (const { heading, ...block } of blocksIn(message.text)) {
    const at = quoting(message, heading);
    statements.blocks.push({ ...block, at });
    if (!block.ticked.includes('executed')) continue;
    for (const cited of block.commands) {
      const command = cited.toLowerCase();
      const kind = kindOf(`\`${command}\``);
      if (kind) statements.claims.push(claimOf(assertionOf({ kind, command }), at, 'block'));
    }
  }
}

const isPosted = (effect: Effect): effect is Effect & { kind: 'post' } =>
  effect.kind === 'post' && effect.happened !== 'no';

function postsByIndex(calls: CallFact[]): Map<number, string[]> {
  const textsOf = (effects: Effect[]) => effects.filter(isPosted).map(({ text }) => text);
  return new Map(
    calls.filter(({ effects }) => effects.some(isPosted)).map(({ at, effects }) => [at.index, textsOf(effects)]),
  );
}

/** Each call gives the whole list, so a todo is newly completed if its thread's last list did not have it so. */
function createTodoTracker(): (call: Call) => { todo: Todo; position: number }[] {
  const completed = new Map<number, Set<string>>();
  return ({ action, status, thread }) => {
    if (action.kind !== 'todos' || !hasRun(status) || status === 'failed') return [];
    const before = completed.get(thread);
    const done = action.todos
      .map((todo, at) => ({ todo, position: at + 1 }))
      .filter(({ todo }) => todo.status === 'completed');
    completed.set(thread, new Set(done.map(({ todo }) => todo.title)));
    return done.filter(({ todo }) => !before?.has(todo.title));
  };
}
