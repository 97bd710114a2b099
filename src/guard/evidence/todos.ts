import type { Violation } from '../../engine/report.ts';
import type { Completion } from '../../facts/claims/statement.ts';
import { type Facts, factsOf } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import { targetNames, todoNames } from '../../facts/wording/keys.ts';
import type { Finding } from '../../rules/rule.ts';
import { OBJECTIONS } from '../../session/own-words.ts';
import type { Session } from '../../session/session.ts';
import type { LiveCall, LiveSession } from '../live.ts';
import { positionOf } from '../position.ts';
import type { Ruling } from '../ruling.ts';
import { guardConfig } from '../settings.ts';
import { type Enforcer, enforcerOf, findingsOn, groundsOf, listOf, mayEnforce, shown, unchecked } from './findings.ts';
import { readSettled } from './settled-session.ts';
import { ASKS_FOR_BLOCK, CANNOT_TELL, formFor, MAY_LAG, NEXT_TIME, RETRY } from './todos-message.ts';
import { withTodos } from './todos-session.ts';

/**
 * Judges the todos that a call newly completes. Its action holds the whole list or, from a host that changes one item
 * at a time, that item with its id and an empty title.
 */
export async function beforeTodos(live: LiveSession, call: LiveCall): Promise<Ruling | null> {
  const { action } = call;
  if (action.kind !== 'todos' || !action.todos.some(({ status }) => status === 'completed')) return null;
  const config = await guardConfig(live.workspace, live.env);
  if (!mayEnforce(config, live.env)) return null;
  const session = await readSettled(live, (each) => positionOf(call, each) >= 0);
  if (!session) return unchecked(CANNOT_TELL, enforcerOf(config, live.env));

  const after = withTodos(session, call, action.todos);
  const facts = factsOf(after, config.facts);
  const enforcer = enforcerOf(config, live.env, facts);
  const todos = facts.statements.completions.filter(({ at }) => at.index === after.events.length - 1);
  if (!enforcer || todos.length === 0) return null;
  const findings = findingsAbout(todos, facts, enforcer);
  if (findings.length === 0) return enforcer.complaint ? reminder([`agent-governance: ${enforcer.complaint}`]) : null;
  const isOnRecord = positionOf(call, session) >= 0;
  if (mayHideEvidence(session, isOnRecord)) return unchecked(CANNOT_TELL, enforcer);
  const lacking = todos.find(({ at }) => findings.some(({ anchor }) => anchor === at));
  return objection(shown(findings, facts, enforcer), lacking, isOnRecord, enforcer);
}

function objection(
  violations: Violation[],
  lacking: Completion | undefined,
  isOnRecord: boolean,
  enforcer: Enforcer,
): Ruling {
  const denies = enforcer.level === 'strict' && violations.some(({ severity }) => severity === 'error');
  const paragraphs = [
    `${denies ? OBJECTIONS.todosDenied : OBJECTIONS.todosReminded}\n${listOf(violations, lineOf)}`,
    lacking && `${ASKS_FOR_BLOCK}\n\n${formFor(lacking, enforcer.config)}`,
    denies ? RETRY : NEXT_TIME,
    denies && lacking && !isOnRecord && MAY_LAG,
    enforcer.complaint,
  ];
  return { ...reminder(paragraphs), effect: denies ? 'deny' : 'remind', grounds: groundsOf(violations) };
}

/** What is wrong with these completions, with what their titles claim, and with the latest block for each. */
function findingsAbout(todos: Completion[], facts: Facts, enforcer: Enforcer): Finding[] {
  const { blocks, claims } = facts.statements;
  const latest = new Map(blocks.flatMap((block) => targetNames(block).map((name) => [name, block.at] as const)));
  const blockOf = (todo: Completion): Moment[] =>
    todoNames(todo)
      .flatMap((name) => latest.get(name) ?? [])
      .sort((one, other) => other.index - one.index)
      .slice(0, 1);
  const moments = new Set<Finding['anchor']>([...todos.map(({ at }) => at), ...todos.flatMap(blockOf)]);
  const own = claims.filter(({ at }) => moments.has(at) || at.index === todos[0]?.at.index);
  for (const { at } of own) moments.add(at);
  return findingsOn({ claims: own }, facts, enforcer).filter(
    ({ kind, anchor }) => moments.has(anchor) && !kind.endsWith('.later_passed'),
  );
}

/** A record that is being written, or a subagent's transcript that is not there yet, may hold the block. */
function mayHideEvidence({ gaps, events }: Session, isOnRecord: boolean): boolean {
  const last = events.at(-1);
  const isDelegating = last?.type === 'call' && last.action.kind === 'delegate' && last.status !== 'ok';
  const isCut = gaps.some(({ kind, place }) => kind === 'damaged' && (place.line ?? 0) > (last?.place.line ?? 0));
  return !isOnRecord && (isDelegating || isCut);
}

function reminder(paragraphs: (string | false | null | undefined)[]): Ruling {
  return { effect: 'remind', message: paragraphs.filter(Boolean).join('\n\n'), grounds: [] };
}

/** The message of a claim does not say which todo or block made it. */
function lineOf({ message, evidence }: Violation): string {
  const source = evidence.findLast(({ label }) => label === 'claim' || label === 'block')?.excerpt;
  return source && !evidence.some(({ label }) => label === 'completed') ? `${message} (In "${source}")` : message;
}
