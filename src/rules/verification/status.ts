import type { FileFacts } from '../../facts/changes/change-facts.ts';
import type { Finding, Proof } from '../rule.ts';
import { firstChangeIn } from '../traces/patch.ts';
import type { Kind } from './findings.ts';

const MESSAGES = {
  untested: 'No test run passed after the last change to the file.',
  changed_after_test: 'The file was changed after the last test run that passed.',
  no_session: 'No session that was judged wrote the file.',
};
const DIFFERS = 'The file is not as the sessions left it, so no test run in them saw this version.';

/** The message does not name the file: one run of the tests answers for them all, so they are repeats and cost once. */
export function statusFinding({ path, status, written, passed, differs }: FileFacts): Finding<Kind> | null {
  if (status === 'tested' || status === 'not_code') return null;
  const isAltered = status === 'changed_after_test' && differs !== null;
  const run: Proof[] = passed ? [{ label: 'passed', at: passed }] : [];
  const write: Proof[] = written ? [{ label: 'changed', at: written }] : [];
  return {
    kind: status,
    message: isAltered ? DIFFERS : MESSAGES[status],
    anchor: { id: path },
    evidence: isAltered ? [...write, ...run] : [...run, ...write],
    traces: () => [{ path, line: differs?.line, find: firstChangeIn }],
  };
}
