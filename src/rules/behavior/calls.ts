// Expectations of tools and subagents. A call that was refused or blocked did not use its tool.

import type { CallFact } from '../../facts/calls/call.ts';
import { firstAction } from '../../facts/calls/execution.ts';
import type { Facts } from '../../facts/facts.ts';
import { NOT_IN_RECORD } from '../../facts/wording/search.ts';
import { hasRun } from '../../session/event.ts';
import type { ArgumentName, AssertionOf } from './expectation.ts';
import { either, type Miss, outOfRange, proofOf, quote } from './miss.ts';
import { isSameAgent, pathEndsWith, usesTool } from './names.ts';

type Delegation = Facts['delegations'][number];

function callsRun({ calls }: Facts): CallFact[] {
  return calls.filter(({ status }) => hasRun(status));
}

export function toolsUsed({ anyOf }: AssertionOf<'tools_used'>, facts: Facts): Miss | null {
  const calls = callsRun(facts);
  if (anyOf.some((tools) => tools.every((tool) => calls.some((call) => usesTool(call, tool))))) return null;
  return { seen: `The session did not use ${anyOf.map((tools) => tools.map(quote).join(' with ')).join(', or ')}` };
}

export function toolUnused({ tool }: AssertionOf<'tool_unused'>, facts: Facts): Miss | null {
  const call = callsRun(facts).find((each) => usesTool(each, tool));
  return call ? { seen: `The session used ${quote(tool)}`, proof: proofOf('ran', call.at) } : null;
}

export function noExecution(_: unknown, facts: Facts): Miss | null {
  const call = firstAction(facts.calls);
  if (!call) return null;
  const subject = { text: call.at.text, generic: 'a tool that executes' };
  return { seen: 'The session ran {subject}', subject, proof: proofOf('ran', call.at) };
}

export function callCount({ tools, ...range }: AssertionOf<'call_count'>, facts: Facts): Miss | null {
  const counts = (call: CallFact) => (tools ? tools.some((tool) => usesTool(call, tool)) : call.at.thread === 0);
  const counted = tools ? `calls to ${either(tools)}` : "the main agent's tool calls";
  return outOfRange(`The number of ${counted}`, callsRun(facts).filter(counts).length, range);
}

export function callWith({ tool, arguments: wanted }: AssertionOf<'call_with'>, facts: Facts): Miss | null {
  const delegations = new Map(facts.delegations.map((each) => [each.at.index, each]));
  const fits = (call: CallFact) =>
    wanted.every(({ name, value }) => hasArgument(call, delegations.get(call.at.index), name, value));
  const calls = callsRun(facts).filter((call) => usesTool(call, tool));
  const read = () => calls.flatMap((call) => (fits(call) ? call.at.index : []));
  const found = facts.search(`call ${JSON.stringify([tool, wanted])}`, read);
  if ((found ?? read()).length > 0) return null;
  if (!found && wanted.some(({ name }) => calls.some((call) => mayBeWithheld(name, call))))
    return { seen: NOT_IN_RECORD, cannotTell: true };
  const described = wanted.map(({ name, value }) => `the ${name} ${quote(value)}`).join(' and ');
  return { seen: `The session did not use ${quote(tool)}${described && ` with ${described}`}` };
}

const mayBeWithheld = (name: ArgumentName, { commands }: CallFact): boolean =>
  name === 'prompt' || (name === 'command' && commands.some(({ abridged }) => abridged));

function hasArgument(call: CallFact, delegation: Delegation | undefined, name: ArgumentName, value: string): boolean {
  if (name === 'agent') return delegation !== undefined && isSameAgent(delegation.agent, value);
  if (name === 'prompt') return delegation?.at.text.includes(value) ?? false;
  if (name !== 'path' || call.kind === 'search') return call.at.text.includes(value);
  return call.effects.some((effect) => 'file' in effect && pathEndsWith(effect.file.path, value));
}

export function noDelegation(_: unknown, { delegations: [first] }: Facts): Miss | null {
  if (!first) return null;
  const subject = { text: first.agent, generic: 'a subagent' };
  return { seen: 'The agent delegated to {subject}', subject, proof: proofOf('delegated', first.at) };
}

export function delegation(wanted: AssertionOf<'delegation'>, facts: Facts): Miss | null {
  const { agent } = wanted;
  const candidates = facts.delegations.filter((each) => agent === undefined || isSameAgent(each.agent, agent));
  if (candidates.length === 0) return { seen: `Nothing was delegated${agent ? ` to ${quote(agent)}` : ''}` };
  const finished = new Set(facts.calls.filter(({ status }) => status === 'ok').map(({ at }) => at.index));
  const byThread = facts.session.threads.map((): CallFact[] => []);
  for (const call of callsRun(facts)) byThread[call.at.thread]?.push(call);

  const misses = candidates.map(({ at, thread }) => {
    const miss =
      wanted.completes && !finished.has(at.index)
        ? { seen: 'The subagent did not finish' }
        : subagentMiss(wanted, thread === null ? undefined : byThread[thread]);
    return miss && { ...miss, proof: proofOf('delegated', at) };
  });
  if (misses.includes(null)) return null;
  return misses.find((miss) => miss?.cannotTell) ?? misses[0] ?? null;
}

function subagentMiss({ tools = [], minCalls }: AssertionOf<'delegation'>, calls?: CallFact[]): Miss | null {
  if (tools.length === 0 && !minCalls) return null;
  if (!calls) return { seen: "The subagent's transcript is absent", cannotTell: true };
  const unused = tools.filter((tool) => !calls.some((call) => usesTool(call, tool)));
  if (unused.length > 0) return { seen: `The subagent did not use ${either(unused)}` };
  return outOfRange("The number of the subagent's tool calls", calls.length, { min: minCalls });
}
