import type { Config } from '../config/config.ts';
import { detached } from '../input/detached.ts';
import type { OwnPatterns } from '../secrets/find.ts';
import { redact } from '../secrets/redact.ts';

export const EXCERPT_LENGTH = 200;
/** Far more than is shown is redacted, so that shortening cannot cut a secret into something that is not recognised. */
const REDACTED_SPAN = 4000;

/** The part of the config that says what may be shown. */
export type Showing = Pick<Config, 'excerpts'> & { facts: Pick<Config['facts'], 'patterns'> };

/** What may be shown of a transcript's text: null where that is nothing. */
export function quoteOf(text: string, maxLength: number, { excerpts, facts }: Showing): string | null {
  return (excerpts !== 'none' && excerptOf(text, maxLength, facts.patterns)) || null;
}

/** Untrusted text as one short, redacted line. */
export function excerptOf(text: string, maxLength: number, patterns?: OwnPatterns): string {
  return detached(shortLineOf(text, maxLength, patterns));
}

function shortLineOf(text: string, maxLength: number, patterns?: OwnPatterns): string {
  const whole = text.trim();
  const cut = whole.length > REDACTED_SPAN;
  const line = redact(whole.slice(0, REDACTED_SPAN), patterns).replace(/\s+/g, ' ');
  if (!cut && line.length <= maxLength) return line;
  // A secret that straddles the end of the span was not recognised, so the span's last word is never shown.
  const safeLength = cut && line.length < 2 * maxLength ? line.lastIndexOf(' ') + 1 : line.length;
  return `${line
    .slice(0, Math.min(safeLength, maxLength - 1))
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;
}
