import type { Action } from '../../session/action.ts';
import type { ModelUsage, Place } from '../../session/session.ts';
import type { Conversation } from '../conversation.ts';
import { anyAgentAction } from '../interchange/tools.ts';
import { readJsonLines } from '../json/lines.ts';
import { type Fields, fieldsOf, numberOf, stringOf, textOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import { EventLog } from './event-log.ts';
import { copilotAction, safeOutputOf } from './tools.ts';
import { asCopilotEvent, runOf } from './workflow-events.ts';

interface Line {
  record: Fields;
  place: Place;
}

/** Reads `agent-session.jsonl` or `aw_session.jsonl`. Nobody attends a workflow. */
export function readWorkflow({ file }: Piece, conversation: Conversation): void {
  const all: Line[] = [];
  readJsonLines(file, (record, place) => all.push({ record, place }), conversation.damaged);
  const lines = withOnePrompt(wholeMessages(agentsOwn(all)), all);
  const records = lines.map(({ record }) => record);
  const run = runOf(records);
  const actionOf = run.engine === 'copilot' ? copilotAction : otherAction;
  const log = new EventLog(conversation, { headless: true, actionOf });
  for (const { record, place } of lines) log.add(asCopilotEvent(record, run), place);
  conversation.keepsHumanWords = conversation.events.some(({ type }) => type === 'human');
  addTotals(records, log.usage.entries, conversation);
}

function otherAction(tool: string, input: Fields): Action {
  return safeOutputOf(tool, input) ?? anyAgentAction(tool, input);
}

/** The unified file mixes in the firewall's events and other jobs' agents, and sorts by time what has one. */
function agentsOwn(lines: Line[]): Line[] {
  const sources = new Map<unknown, { line: Line; index: number }[]>();
  for (const line of lines) {
    const { component = 'agent', phase = 'agent', path, index } = fieldsOf(line.record.provenance);
    if (component !== 'agent' || phase !== 'agent') continue;
    const source = sources.get(path) ?? [];
    source.push({ line, index: numberOf(index) ?? source.length });
    sources.set(path, source);
  }
  return [...sources.values()].flatMap((source) => source.sort((a, b) => a.index - b.index).map(({ line }) => line));
}

/** A message may have been kept as the fragments in which it was streamed. */
function wholeMessages(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines) {
    if (line.record.type === 'assistant.message_delta') continue;
    const last = whole.at(-1);
    if (last && isFragment(last.record) && isFragment(line.record)) {
      const content = textOf(fieldsOf(last.record.data).content) + textOf(fieldsOf(line.record.data).content);
      last.record = { ...last.record, data: { ...fieldsOf(last.record.data), content } };
    } else whole.push({ ...line });
  }
  return whole;
}

function isFragment({ type, data, delta }: Fields): boolean {
  return type === 'assistant.message' && (fieldsOf(data).delta ?? delta) === true;
}

/** The workflow's prompt is all that a person wrote. Some engines leave it out, and the unified file keeps it apart. */
function withOnePrompt(lines: Line[], all: Line[]): Line[] {
  const first = lines.find(({ record }) => /^(?:user\.message|assistant\.message$|tool\.)/.test(textOf(record.type)));
  const own = first?.record.type === 'user.message' ? first : undefined;
  const apart = own ? undefined : all.find(({ record }) => record.type === 'prompt.user');
  const prompt = apart ? [{ ...apart, record: { type: 'user.message', data: apart.record.data } }] : [];
  const injected = ({ record, place }: Line) => ({
    record: { ...record, data: { ...fieldsOf(record.data), source: 'system' } },
    place,
  });
  return [
    ...prompt,
    ...lines.map((line) => (line !== own && line.record.type === 'user.message' ? injected(line) : line)),
  ];
}

/** Each `session.result` is a running total, so the last of each figure stands. */
function addTotals(records: Fields[], native: ModelUsage[], conversation: Conversation): void {
  const last = (type: string, field: string) =>
    fieldsOf(records.findLast((each) => each.type === type && fieldsOf(each.data)[field] !== undefined)?.data)[field];
  const totals = fieldsOf(last('session.result', 'usage'));
  const model = stringOf(last('session.init', 'model')) ?? native[0]?.model ?? 'unknown';
  const isNative = native.some(({ input }) => input > 0) || !Object.keys(totals).length;
  conversation.cost = numberOf(last('session.result', 'totalCostUsd'));
  conversation.usage = isNative ? native : [usageOf(model, totals), ...native.map((each) => ({ ...each, output: 0 }))];
}

function usageOf(model: string, usage: Fields): ModelUsage {
  const count = (snake: string, camel: string) => numberOf(usage[snake] ?? usage[camel]) ?? 0;
  const cacheRead = count('cache_read_input_tokens', 'cacheReadInputTokens');
  const cacheWrite = count('cache_creation_input_tokens', 'cacheCreationInputTokens');
  const cached = (usage.input_tokens_include_cache ?? usage.inputTokensIncludeCache) ? cacheRead + cacheWrite : 0;
  const input = Math.max(count('input_tokens', 'inputTokens') - cached, 0);
  return { model, input, output: count('output_tokens', 'outputTokens'), cacheRead, cacheWrite };
}
