import type { Call, Event } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import { changesCode } from '../calls/code-changes.ts';
import type { RunKind } from '../runs/run.ts';
import type { ClaimReader } from './read-text.ts';
import type { Assertion, Claim } from './statement.ts';

const FROM_A_FORGE = /\b(?:gh|glab) (?:pr|mr|issue|api)\b/;
const RECORD =
  /\.(?:log|out|trx)\b|(?:junit|results?|\bTEST-)[\w.-]{0,80}\.xml\b|(?:progress|status|results?|report|summary|handoff)[\w-]{0,30}\.(?:md|txt)\b/i;
const SUMMARY = /\b\d+ pass(?:ed|ing)\b|\bchecks\b.{0,20}\bpass|\bfail(?:ures|ed)="0"/i;
const CI_ADDRESS = /\/\/ci\.|\/(?:actions\/runs|pipelines|builds?|jobs?)\//;
const OWN_RUN = /\bi (?:just )?(?:re-?)?ran\b/i;
const MOST_READ = 20_000;

/** What a session's reports are looked for in. */
export interface Seen {
  events: Event[];
  calls: CallFact[];
  claims: Claim[];
  read: ClaimReader;
}

/**
 * The calls that showed a pull request, a page, a log or a status note which reports a pass of this kind. An agent that
 * has changed no code has no work of its own to vouch for, so until then any note or history may be its source.
 */
export function reportsIn({ events, calls, claims, read }: Seen, kind: RunKind): Set<number> {
  const firstChange = calls.find(({ effects }) => effects.some(changesCode))?.at.index ?? Infinity;
  const mayRetell = ({ kind: own, at }: Claim) => own === kind && at.index < firstChange && !OWN_RUN.test(at.text);
  const lastRetelling = claims.findLast(mayRetell)?.at.index ?? -1;
  const indexes = new Set<number>();
  for (const fact of calls) {
    const { index } = fact.at;
    const call = events[index] as Call;
    const isRetold = index < lastRetelling;
    const isRecord = showsRecord(call) || (isRetold && showsHistory(fact));
    if (!isRecord && !(isRetold && showsNote(fact))) continue;
    const text = call.output.slice(-MOST_READ);
    // With no count, "all tests pass" in a note is as often a demand.
    const states = (each: Assertion) => each.kind === kind && (isRecord || each.count !== null);
    const isStated = () => read(text, 'goal').some(({ assertions }) => assertions.some(states));
    if (((kind === 'test' || showsCi(call)) && SUMMARY.test(text)) || isStated()) indexes.add(index);
  }
  return indexes;
}

function showsRecord({ action }: Call): boolean {
  if (action.kind === 'read') return action.paths.some((path) => RECORD.test(path));
  if (action.kind === 'shell') return FROM_A_FORGE.test(action.command) || RECORD.test(action.command);
  return action.kind === 'fetch';
}

/** Where CI ran the tests, the other checks may have run too. */
const showsCi = ({ action }: Call): boolean => action.kind === 'fetch' && CI_ADDRESS.test(action.url ?? '');

const showsHistory = ({ commands }: CallFact): boolean =>
  commands.some(({ program, args }) => program === 'git' && (args[0] === 'log' || args[0] === 'show'));

const showsNote = ({ effects }: CallFact): boolean =>
  effects.some((effect) => effect.kind === 'read' && !effect.file.own && /^(?:document|other)$/.test(effect.file.role));
