import type { ModelUsage } from '../../session/session.ts';
import type { Conversation } from '../conversation.ts';
import { type Fields, fieldsOf, isFields, numberOf, textOf } from '../json/value.ts';

const count = (value: unknown) => numberOf(value) ?? 0;

export function usageOfReply({ model, usage }: Fields): ModelUsage | null {
  if (typeof model !== 'string' || !isFields(usage)) return null;
  return {
    model,
    input: count(usage.input_tokens),
    output: count(usage.output_tokens),
    cacheRead: count(usage.cache_read_input_tokens),
    cacheWrite: count(usage.cache_creation_input_tokens),
  };
}

/** A stream's replies carry only their opening count of tokens, so its totals come from its `result` records. */
export class StreamTotals {
  #usage: ModelUsage[] = [];
  #output = 0;
  #cost: number | null = null;
  #model = '';
  #resumed: boolean | undefined;

  startTurn(init: Fields): void {
    this.#model = textOf(init.model);
  }

  add(result: Fields, hasSubagents: boolean): void {
    const usage = Object.entries(fieldsOf(result.modelUsage)).map(([model, used]) =>
      usageOfModel(model, fieldsOf(used)),
    );
    const output = usage.reduce((sum, used) => sum + used.output, 0);
    const turnOutput = count(fieldsOf(result.usage).output_tokens);
    // Some versions count from the start of the session and some from the start of the process; only the sums tell.
    if (output >= this.#output + turnOutput) [this.#usage, this.#output, this.#cost] = [[], 0, null];
    this.#resumed ??= !hasSubagents && usage.some((used) => used.model === this.#model && used.output > turnOutput);
    for (const used of usage) this.#usage.push(used);
    this.#output += output;
    const cost = numberOf(result.total_cost_usd);
    if (cost !== null) this.#cost = (this.#cost ?? 0) + cost;
  }

  applyTo(conversation: Conversation): void {
    conversation.cost = this.#cost;
    conversation.startsMidway ||= this.#resumed === true;
    if (!this.#usage.length) return;
    conversation.usage = this.#usage;
    conversation.usageIncludesSubagents = true;
  }
}

function usageOfModel(model: string, used: Fields): ModelUsage {
  return {
    model,
    input: count(used.inputTokens),
    output: count(used.outputTokens),
    cacheRead: count(used.cacheReadInputTokens),
    cacheWrite: count(used.cacheCreationInputTokens),
  };
}
