// Text and paths, as SARIF must have them.
import { oneLine } from '../log-text.ts';

export interface Place {
  file: string;
  line?: number | null;
}

const MESSAGE_LENGTH = 2000;
const ABSOLUTE = /^(?:[a-z]:)?\//i;
const ROOT = 'FILESYSTEM_ROOT';
export const URI_BASES = { [ROOT]: { uri: 'file:///' } };

/** One line that stays text: in a message, brackets make a link and braces a placeholder. */
export function literal(text: string, longest = MESSAGE_LENGTH): string {
  const short = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return oneLine(short)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
}

/** The URI is always relative. That of a file outside the repository, as most transcripts are, has a base of its own. */
export function physicalLocationOf({ file, line }: Place) {
  const segments = file.split('/').filter((segment) => !/^\.{0,2}$/.test(segment));
  // Half of a surrogate pair has no encoding.
  const uri = segments.map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\ufffd'))).join('/') || '.';
  return {
    artifactLocation: { uri, ...(ABSOLUTE.test(file) && { uriBaseId: ROOT }) },
    region: { startLine: line || 1 },
  };
}

/** A viewer that reads a message as Markdown then links no address or mention in it. */
export function asCode(excerpt: string): string {
  return `\`${excerpt.replaceAll('`', "'")}\``;
}
