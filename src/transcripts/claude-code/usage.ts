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

/** What one process of the host reported at its end. */
interface Run {
  file: string;
  usage: ModelUsage[];
  cost: number | null;
  /** Output tokens in `usage`, which may count earlier processes too. */
  output: number;
  /** Output tokens of the main agent in this process alone. */
  ownOutput: number;
}

/** A stream's replies carry only their opening count of tokens, so its totals come from its `result` records. */
export class StreamTotals {
  readonly #runs: Run[] = [];
  #model = '';

  startTurn(init: Fields): void {
    this.#model ||= textOf(init.model);
  }

  add(result: Fields, file: string): void {
    const usage = Object.entries(fieldsOf(result.modelUsage)).map(([model, used]) =>
      usageOfModel(model, fieldsOf(used)),
    );
    const output = usage.reduce((sum, used) => sum + used.output, 0);
    const ownOutput = count(fieldsOf(result.usage).output_tokens);
    const run = { file, usage, cost: numberOf(result.total_cost_usd), output, ownOutput };
    // Each result of one process gives its totals so far.
    const last = this.#runs.at(-1);
    if (last?.file === file && output >= last.output)
      Object.assign(last, run, { ownOutput: last.ownOutput + ownOutput });
    else this.#runs.push(run);
  }

  applyTo(conversation: Conversation): void {
    // After a resume, some versions count from the start of the session and some do not; only the sums tell.
    const counted = this.#runs.filter((run, index) => {
      const next = this.#runs[index + 1];
      return !next || next.output < run.output + next.ownOutput;
    });
    const costs = counted.flatMap(({ cost }) => cost ?? []);
    conversation.cost = costs.length ? costs.reduce((a, b) => a + b) : null;
    conversation.startsMidway ||= !conversation.delegations.size && this.#countsEarlierWork();
    const usage = counted.flatMap((run) => run.usage);
    if (!usage.length) return;
    conversation.usage = usage;
    conversation.usageIncludesSubagents = true;
  }

  #countsEarlierWork(): boolean {
    const [first] = this.#runs;
    return first?.usage.some(({ model, output }) => model === this.#model && output > first.ownOutput) ?? false;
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
