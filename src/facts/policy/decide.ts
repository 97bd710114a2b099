import type { Decision } from '../calls/call.ts';
import type { Effect } from '../calls/effect.ts';
import { type BuiltInEntry, builtInEntriesFor } from './built-in.ts';
import { callMatch, effectMatch, type Match, matchesOf, type UndecidedCall } from './match.ts';
import type { Policy, PolicyEntry } from './policy.ts';

/** The id that `policy.default` decides under. */
const DEFAULT_ENTRY_ID = 'default';

const PROJECT_REASONS = {
  deny: "The project's policy forbids it.",
  review: "The project's policy asks for a person's approval.",
};

/** Every `review` and `deny` that the policy gives a part of the call. */
export function decide(call: UndecidedCall, policy: Policy): Decision[] {
  const builtIn = builtInDecisions(call, policy);
  // Built-in decisions stand as they are, unless one can cover another.
  const isSettled = builtIn.length < 2 && policy.entries.length === 0 && call.kind !== 'unknown';
  return isSettled ? builtIn : withProjectPolicy(builtIn, call, policy);
}

function withProjectPolicy(builtIn: Decision[], call: UndecidedCall, policy: Policy): Decision[] {
  const matched = policy.entries.flatMap((entry) => entryMatches(entry, call).map((match) => ({ entry, match })));
  const isAllowed = coverOf(matched.filter(({ entry }) => entry.effect === 'allow').map(({ match }) => match));
  const decisions = [
    ...matched.flatMap(({ entry, match }) => (entry.imported && isAllowed(match) ? [] : decisionOf(entry, match))),
    ...builtIn.filter((decision) => !isAllowed(decision)),
  ];
  if (call.kind === 'unknown' && matched.every(({ entry }) => entry.imported)) {
    const reason = "The project's policy does not list this tool.";
    decisions.push(...decisionOf({ id: DEFAULT_ENTRY_ID, effect: policy.default, reason }, callMatch(call)));
  }
  if (decisions.length < 2) return decisions;
  const isDenied = coverOf(decisions.filter(({ effect }) => effect === 'deny'));
  return decisions.filter((decision) => decision.effect === 'deny' || !isDenied(decision));
}

function entryMatches({ matcher, only }: PolicyEntry, call: UndecidedCall): Match[] {
  const matches = matcher ? matchesOf(matcher, call) : [];
  return only ? matches.filter(({ on }) => only(on, call)) : matches;
}

function builtInDecisions({ effects }: UndecidedCall, policy: Policy): Decision[] {
  const decisions: Decision[] = [];
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    const entries = builtInEntriesFor(effect);
    if (entries.length === 0) continue;
    for (const entry of entries) decisions.push(...decisionOf(asConfigured(entry, policy), effectMatch(effect)));
  }
  return decisions;
}

function asConfigured(entry: BuiltInEntry, { entries }: Policy): Omit<PolicyEntry, 'matcher'> {
  const change = entries.findLast(({ id, matcher }) => id === entry.id && !matcher);
  if (!change) return entry;
  return { ...change, severity: change.severity ?? entry.severity, reason: change.reason ?? entry.reason };
}

function decisionOf({ id, effect, severity, reason }: Omit<PolicyEntry, 'matcher'>, match: Match): Decision[] {
  if (effect === 'allow') return [];
  return [{ entry: id, effect, severity: severity ?? 'error', reason: reason ?? PROJECT_REASONS[effect], ...match }];
}

/** A match on the call covers all of it, one on a command covers its effects, and one on an effect only that effect. */
function coverOf(matches: Match[]): (match: Match) => boolean {
  if (matches.length === 0) return () => false;
  const parts = new Set(matches.map(({ on }) => on.effect ?? on.command ?? 'call'));
  return ({ on }) => (['call', on.command, on.effect] as const).some((part) => part !== undefined && parts.has(part));
}
