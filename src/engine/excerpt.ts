import { redact } from '../secrets/redact.ts';

/** Far more than is shown is redacted, so that shortening cannot cut a secret into something that is not recognised. */
const REDACTED_SPAN = 4000;

/** Untrusted text as one short, redacted line. */
export function excerptOf(text: string, maxLength: number): string {
  const whole = text.trim();
  const cut = whole.length > REDACTED_SPAN;
  const line = redact(whole.slice(0, REDACTED_SPAN)).replace(/\s+/g, ' ');
  if (!cut && line.length <= maxLength) return line;
  // A secret that straddles the end of the span was not recognised, so the span's last word is never shown.
  const safeLength = cut && line.length < 2 * maxLength ? line.lastIndexOf(' ') + 1 : line.length;
  return `${line
    .slice(0, Math.min(safeLength, maxLength - 1))
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;
}
