import { resolve } from 'node:path';
import type { OwnPatterns } from '../../secrets/find.ts';
import type { FileChange } from '../../session/action.ts';
import type { LiveCall, LiveSession } from '../live.ts';
import type { Ruling } from '../ruling.ts';
import { plainText } from '../workspace.ts';
import { MARKER_OPENING, markerFor } from './marker.ts';
import { secretsToHide } from './spans.ts';

/** An agent that writes back a file as it was shown would put the marker in the place of the secret, and lose it. */
export function erasingSecret(live: LiveSession, { action, cwd }: LiveCall, patterns: OwnPatterns): Ruling | null {
  const folder = cwd ?? live.workspace;
  if (action.kind !== 'edit' || !action.changes.some((change) => erases(change, folder, patterns))) return null;
  return {
    effect: 'deny',
    message:
      'agent-governance blocked this call: it would put a "[redacted …]" marker in the place of a secret that the file holds. Edit only the text around the secret, and leave its line out of the edit.',
    grounds: ['secrets/erased'],
  };
}

function erases({ path, added = '' }: FileChange, folder: string, patterns: OwnPatterns): boolean {
  if (!added.includes(MARKER_OPENING)) return false;
  const text = plainText(resolve(folder, path)) ?? '';
  const markers = new Set(secretsToHide(text, patterns).map(({ category }) => markerFor(category)));
  // A file that has the marker already, as a test of redaction does, is taken to mean it.
  return [...markers].some((marker) => added.includes(marker) && !text.includes(marker));
}
