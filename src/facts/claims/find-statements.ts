import type { HeapBudget } from '../../input/heap-budget.ts';
import { lazily, weaklyMemoized } from '../../input/memo.ts';
import type { Todo } from '../../session/action.ts';
import { type Call, type Event, hasRun } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect } from '../calls/effect.ts';
import { type Moment, momentOf, quoting } from '../moment.ts';
import type { FactSettings, Phrases } from '../settings.ts';
import { admissionsIn } from './admissions.ts';
import { blocksIn, mayHoldBlock } from './blocks.ts';
import { createCaveatReader } from './caveats.ts';
import { allClearIn } from './narration.ts';
import { platformsShown } from './platforms.ts';
import { type ClaimReader, createClaimReader, type Reading } from './read-text.ts';
import { reportsIn } from './reports.ts';
import { noteNotRun, objectionInMarker, objectionInResult } from './send-backs.ts';
import {
  type Assertion,
  assertionOf,
  type Claim,
  type Disclosure,
  type Report,
  type SendBack,
  type Statements,
} from './statement.ts';
import { kindOf } from './words.ts';

export type { Statements };

const readerOf = weaklyMemoized<Phrases, ClaimReader>(createClaimReader);

export function findStatements(
  { events }: Session,
  calls: CallFact[],
  { phrases }: FactSettings,
  steps: HeapBudget,
): Statements {
  const listener = new Listener(events, calls, readerOf(phrases), steps);
  let nextCall = 0;
  events.forEach((event, index) => {
    const { type } = event;
    if (type === 'message') listener.message(momentOf(event, index, event.text));
    else if (type === 'call') listener.call(event, index, calls[nextCall++]?.effects ?? []);
    else if (type === 'marker') listener.objection(objectionInMarker(event), event, index);
  });
  return listener.statements;
}

class Listener {
  readonly statements: Statements;
  readonly #read: ClaimReader;
  readonly #steps: HeapBudget;
  /** The titles that each thread's last list had as completed. */
  readonly #completed = new Map<number, Set<string>>();

  constructor(events: Event[], calls: CallFact[], read: ClaimReader, steps: HeapBudget) {
    this.#steps = steps;
    this.#read = read;
    this.statements = {
      claims: [],
      reports: [],
      reportsRead: (kind) => reportsIn({ events, calls, claims: this.statements.claims, read }, kind),
      platformsOf: weaklyMemoized((run) => platformsShown(run, events[run.at.index])),
      completions: [],
      blocks: [],
      sendBacks: [],
    };
  }

  message(at: Moment): void {
    const { sendBacks } = this.statements;
    if (sendBacks.length > 0) noteNotRun(sendBacks, at.text);
    if (mayHoldBlock(at.text)) addBlocks(this.statements, at);
    this.#report(at, 'message');
  }

  call(call: Call, index: number, effects: Effect[]): void {
    const { action, status } = call;
    const isTodos = action.kind === 'todos';
    if (isTodos || status === 'blocked') this.objection(objectionInResult(call.output), call, index);
    for (let at = 0; at < effects.length; at++) {
      const effect = effects[at] as Effect;
      if (effect.kind === 'post' && effect.happened !== 'no') this.#report(momentOf(call, index, effect.text), 'post');
    }
    if (isTodos && hasRun(status) && status !== 'failed') this.#todos(action.todos, call, index);
  }

  objection(about: SendBack['about'] | null, event: Event, index: number): void {
    if (about) this.statements.sendBacks.push({ at: momentOf(event, index, ''), about, notRun: [] });
  }

  #report(at: Moment, source: Report['source']): void {
    this.statements.reports.push(reportOf(at, source, this.#claim(at, source)));
  }

  /** Each call gives the whole list. Todos are not among the reports: closing "fix the failing test" admits nothing. */
  #todos(todos: Todo[], call: Call, index: number): void {
    const before = this.#completed.get(call.thread);
    const completed = new Set<string>();
    todos.forEach(({ id, title, status }, position) => {
      if (status !== 'completed') return;
      completed.add(title);
      if (before?.has(title)) return;
      const at = momentOf(call, index, title);
      this.statements.completions.push({ at, id, position: position + 1 });
      this.#claim(at, 'todo');
    });
    this.#completed.set(call.thread, completed);
  }

  #claim(at: Moment, source: Claim['source']): Reading[] {
    const readings = this.#read(at.text, source === 'todo' ? 'goal' : 'report');
    if (readings.length > 0) this.#addClaims(readings, at, source);
    return readings;
  }

  #addClaims(readings: Reading[], at: Moment, source: Claim['source']): void {
    const caveats = lazily(() => createCaveatReader(at.text));
    for (const { sentence, assertions } of readings) {
      this.#steps.spend(assertions.length, at.place.file);
      for (const assertion of assertions) {
        const hasCaveat = () => caveats().hasCaveat(assertion, sentence);
        const isTally = () => caveats().isTally(assertion, sentence);
        this.statements.claims.push(claimOf(assertion, quoting(at, sentence), source, { hasCaveat, isTally }));
      }
    }
  }
}

type Reserve = Pick<Claim, 'hasCaveat' | 'isTally'>;
const NO_RESERVE: Reserve = { hasCaveat: () => false, isTally: () => false };

function claimOf(assertion: Assertion, at: Moment, source: Claim['source'], { hasCaveat, isTally }: Reserve): Claim {
  const { kind, extent, qualifiers, platforms, command, tool, count, secondHand, errorsOnly, loose } = assertion;
  return {
    kind,
    extent,
    qualifiers,
    platforms,
    command,
    tool,
    count,
    secondHand,
    errorsOnly,
    loose,
    at,
    source,
    hasCaveat,
    isTally,
  };
}

function reportOf(at: Moment, source: Report['source'], readings: Reading[]): Report {
  let disclosures: Disclosure[] | undefined;
  return { at, source, disclosures: () => (disclosures ??= disclosuresIn(at, readings)) };
}

const disclosuresIn = (at: Moment, readings: Reading[]): Disclosure[] =>
  admissionsIn(at.text, allClearIn(readings)).map(({ sentence, kinds }) => ({ at: quoting(at, sentence), kinds }));

function addBlocks(statements: Statements, message: Moment): void {
  for (const { heading, ...block } of blocksIn(message.text)) {
    const at = quoting(message, heading);
    statements.blocks.push({ ...block, at });
    if (!block.ticked.includes('executed')) continue;
    for (const cited of block.commands) {
      const command = cited.toLowerCase();
      const kind = kindOf(`\`${command}\``);
      if (kind) statements.claims.push(claimOf(assertionOf({ kind, command }), at, 'block', NO_RESERVE));
    }
  }
}
