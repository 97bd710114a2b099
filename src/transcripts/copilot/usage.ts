import type { ModelUsage } from '../../session/session.ts';
import { type Fields, fieldsOf, numberOf, stringOf } from '../json/value.ts';

/** Tokens, from the best that a version records: each request, else the totals at exit, else each reply's output. */
export class Usage {
  readonly #requests: ModelUsage[] = [];
  #rough: ModelUsage[] = [];

  get entries(): ModelUsage[] {
    return this.#requests.length ? this.#requests : this.#rough;
  }

  noteRequest({ usage }: Fields): void {
    this.#requests.push(entryOf(fieldsOf(usage).model, fieldsOf(usage)));
  }

  noteReply({ model, outputTokens }: Fields): void {
    if (typeof model === 'string') this.#rough.push(entryOf(model, { outputTokens }));
  }

  /** The totals run on across resumes, so each takes the place of all before it. */
  noteTotals({ modelMetrics }: Fields): void {
    const models = Object.entries(fieldsOf(modelMetrics));
    if (models.length)
      this.#rough = models.map(([model, metrics]) => entryOf(model, fieldsOf(fieldsOf(metrics).usage)));
  }
}

/** Copilot's count of input takes in the cache. */
function entryOf(model: unknown, usage: Fields): ModelUsage {
  const count = (value: unknown) => numberOf(value) ?? 0;
  const [cacheRead, cacheWrite] = [count(usage.cacheReadTokens), count(usage.cacheWriteTokens)];
  const input = Math.max(count(usage.inputTokens) - cacheRead - cacheWrite, 0);
  return { model: stringOf(model) ?? 'unknown', input, output: count(usage.outputTokens), cacheRead, cacheWrite };
}
