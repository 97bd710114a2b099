import type { ModelUsage } from '../../session/session.ts';
import { type Fields, numberOf } from '../json/value.ts';

/** Codex counts cached tokens as part of the input, and reasoning as part of the output. */
export function usageOf(model: string, tokens: Fields): ModelUsage {
  const count = (key: string) => numberOf(tokens[key]) ?? 0;
  const [cacheRead, cacheWrite] = [count('cached_input_tokens'), count('cache_write_input_tokens')];
  const input = Math.max(count('input_tokens') - cacheRead - cacheWrite, 0);
  return { model, input, output: count('output_tokens'), cacheRead, cacheWrite };
}
