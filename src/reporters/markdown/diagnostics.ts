import { win32 } from 'node:path';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { counted, fileNameOf, placeOf, quoted } from '../wording.ts';
import { foldedPast, lesser, lines, urgent } from './blocks.ts';
import type { Part } from './fit.ts';
import { prose } from './text.ts';

const ICONS = { error: '❌', warning: '⚠️', info: 'ℹ️' };
const UNFOLDED_MESSAGES = 5;

/** What was wrong with the config or the transcripts. */
export function diagnosticList(diagnostics: Diagnostic[]): Part {
  const items = diagnostics.map((each, index) =>
    each.severity === 'error' ? urgent(itemOf(each), index, 'problem') : lesser(itemOf(each), index, 'message'),
  );
  return foldedPast(UNFOLDED_MESSAGES, items, lines, counted(items.length - UNFOLDED_MESSAGES, 'more message'));
}

/** A path in the repository is kept. One from a root, on any system, is the runner's. */
function itemOf({ severity, file, line, message }: Diagnostic): string {
  const name = file !== null && win32.isAbsolute(file) ? fileNameOf(file) : file;
  const place = name === null ? '' : `${prose(quoted(placeOf({ file: name, line })))}: `;
  return `- ${ICONS[severity]} ${place}${prose(message)}`;
}
