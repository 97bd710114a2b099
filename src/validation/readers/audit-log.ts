import { type Fields, textOf } from '../../transcripts/json/value.ts';
import { problemOf } from '../artifact.ts';
import { CHAIN_START, findBreak, type Link } from '../hash-chain.ts';
import { documentOf, recordsOf } from '../json.ts';
import type { ArtifactReader } from '../reader.ts';

/** The Agent Governance Toolkit drops the oldest entries past this, so a full log may start anywhere. */
const FULL_LOG = 10_000;
/** In the order in which they are hashed. */
const HASHED_KEYS = ['timestamp', 'agentId', 'action', 'decision', 'previousHash'];
const CAUSES = { altered: 'does not match its hash', unlinked: 'does not follow the one before it' };

export const auditLog: ArtifactReader = {
  kind: 'audit_log',
  title: 'audit log',
  recognises: ({ keys, text, fileName }) =>
    text.startsWith('[') &&
    (keys.has('previousHash') ||
      (keys.has('agentId') && keys.has('decision')) ||
      (/^\[\s*\]/.test(text) && /audit.?log/i.test(fileName))),
  read(text) {
    const links = recordsOf(documentOf(text), 'the log').map(linkOf);
    const broken = findBreak(links, links.length === FULL_LOG ? links[0]?.previousHash : CHAIN_START);
    const problems = broken ? [problemOf('broken_link', `Entry ${broken.index + 1} ${CAUSES[broken.cause]}`)] : [];
    return { checks: links.length, problems };
  },
};

function linkOf(entry: Fields): Link {
  const hashed = JSON.stringify(Object.fromEntries(HASHED_KEYS.map((key) => [key, textOf(entry[key])])));
  return { previousHash: textOf(entry.previousHash), hash: textOf(entry.hash), hashed };
}
