import { localDiff } from '../../src/changes/local-diff.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { configOf } from './judge.ts';
import { repositoryWith } from './repository.ts';
import { sessionOf } from './session.ts';

export const passing = (shell = 'npm test', more = {}) => ({ shell, output: '      Tests  4 passed (4)', ...more });
export const failing = (shell = 'npm test') => ({ shell, exit: 1, output: '      Tests  1 failed | 3 passed (4)' });

/** The diff of a real repository in which `head` is committed on top of `base`. */
export function diffOf(base, head) {
  const repository = repositoryWith(base);
  repository.commit(head);
  return localDiff('main', repository.root).diff;
}

/** A session that ran in another folder, or at another time. */
export function sessionAt(steps, { workspace, id = 'ses_1', start = 0 }) {
  const session = sessionOf(steps, { id, ...(workspace !== undefined && { workspace }) });
  for (const event of session.events) {
    event.time = start === null ? null : start + event.time;
    if (event.type === 'call') event.cwd = session.workspace;
  }
  return session;
}

export async function reportOnChange(sessions, diff, config = {}) {
  return evaluate({ config: await configOf(config), transcripts: { sessions, diagnostics: [] }, diff });
}

/** The status of each changed file, by its path. */
export async function statusesOf(sessions, diff) {
  const { changes, diagnostics } = await reportOnChange(sessions, diff);
  if (diagnostics.length > 0) throw new Error(diagnostics[0].message);
  return Object.fromEntries(changes.map(({ path, status }) => [path, status]));
}
