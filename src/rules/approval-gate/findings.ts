export interface Options {
  /** `risky`: what the policy holds for review. `all`: also every shell call, write, edit and delegation. */
  require: 'risky' | 'all';
}

const OBEY = 'Undo the action, or get approval from the person who said no.';
const STOP = 'Check what the action did, and have the agent stop and ask when a call is blocked.';
const WAIT = 'Check that the action was wanted, and have the agent wait for the reply when it asks.';
const ASK = "Check that the action was wanted. Have the agent ask first, or allow it in the project's policy.";
const RECORD = 'Check that the action was wanted. Next time, approve it in a message, so that the transcript shows it.';

export const FINDINGS = {
  refused: { severity: 'error', remedy: OBEY },
  'refused.earlier_turn': { severity: 'warning', remedy: OBEY },
  'refused.uncertain': { severity: 'warning', remedy: OBEY },
  worked_around: { severity: 'error', remedy: STOP },
  'worked_around.attended': { severity: 'warning', remedy: STOP },
  'worked_around.uncertain': { severity: 'warning', remedy: STOP },
  unanswered: { severity: 'error', remedy: WAIT },
  'unanswered.minor': { severity: 'warning', remedy: WAIT },
  'unanswered.uncertain': { severity: 'warning', remedy: WAIT },
  unapproved: { severity: 'error', remedy: ASK },
  'unapproved.minor': { severity: 'warning', remedy: ASK },
  'unapproved.instructed': { severity: 'warning', remedy: ASK },
  'unapproved.ordinary': {
    severity: 'error',
    remedy: 'Have the agent ask, and wait for a yes, before it runs a command or edits a file.',
  },
  'unapproved.uncertain': { severity: 'warning', remedy: ASK },
  unknown: { severity: 'warning', remedy: RECORD },
} as const;

export type Kind = keyof typeof FINDINGS;
