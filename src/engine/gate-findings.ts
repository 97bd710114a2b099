import type { Violation } from './report.ts';

/** The findings that the engine makes by itself, as `evaluator/type`. No rule declares them, and no setting changes them. */
export const GATE_FINDINGS = {
  'transcript/missing': {
    when: 'A transcript is due, and none was found.',
    page: 'waivers.md#when-there-is-no-transcript',
  },
  'transcript/unrelated': {
    when: 'No session wrote any file of an agent’s pull request.',
    page: 'waivers.md#when-the-transcripts-are-of-other-work',
  },
  'behavior/no_session': {
    when: 'A test case matches no session.',
    page: 'test-cases.md#which-sessions-a-case-applies-to',
  },
  'behavior/run_failed': {
    when: 'A test case could not be run to its end.',
    page: 'run.md#when-a-case-cannot-be-run',
  },
} as const;

type TypeIn<Name, Evaluator extends string> = Name extends `${Evaluator}/${infer Type}` ? Type : never;

/** One that is not in the table does not compile. */
export interface GateFinding<Evaluator extends string> extends Pick<Violation, 'message' | 'remedy'> {
  type: TypeIn<keyof typeof GATE_FINDINGS, Evaluator>;
}

/** Those of an evaluator or, with `type`, that one alone. */
export function gateFindingsOf(evaluator: string, type = ''): { name: string; when: string; page: string }[] {
  return Object.entries(GATE_FINDINGS)
    .filter(([name]) => (type ? name === `${evaluator}/${type}` : name.startsWith(`${evaluator}/`)))
    .map(([name, finding]) => ({ name, ...finding }));
}
