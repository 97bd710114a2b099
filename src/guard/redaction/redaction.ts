import { NO_PATTERNS, type OwnPatterns } from '../../secrets/find.ts';
import type { LiveCall, LiveSession } from '../live.ts';
import { demandsOn, policyFor } from '../policy/load.ts';
import { markerFor } from './marker.ts';
import { secretsToHide } from './spans.ts';
import { mapStrings } from './strings.ts';

/** A tool's result, text or structured, with its secrets hidden. With none, it is the very value that was given. */
export async function redactOutput<Output>(live: LiveSession, call: LiveCall, output: Output): Promise<Output> {
  // A config that does not load is reported before each call. It is no reason to let a secret through.
  const { policy } = await policyFor(live);
  if (policy && !demandsOn(call, policy).levels['secrets/exposed']) return output;
  const patterns = policy?.facts.patterns ?? NO_PATTERNS;
  return mapStrings(output, (text, key) => redacted(text, key, patterns));
}

/** A field's name can give its value away, as it would in the JSON text. Lines keep their numbers. */
function redacted(text: string, key: string, patterns: OwnPatterns): string {
  const lead = /^\S{1,4096}$/.test(text) && key ? `"${key}": "` : '';
  const byName = lead ? secretsToHide(lead + text, NO_PATTERNS).find(({ start }) => start === lead.length) : undefined;
  if (byName && byName.end === lead.length + text.length) return markerFor(byName.category);
  let result = '';
  let from = 0;
  for (const { category, start, end } of secretsToHide(text, patterns)) {
    result += `${text.slice(from, start)}${markerFor(category)}${text.slice(start, end).replace(/[^\r\n]+/g, '')}`;
    from = end;
  }
  return result + text.slice(from);
}
