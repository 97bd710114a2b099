import { quoteOf, type Showing } from '../../engine/excerpt.ts';
import type { Completion } from '../../facts/claims/statement.ts';

const LONGEST_ID = 40;

/** The form of a block. Copied as it stands it has no sound trust marker, so it cannot close a todo. */
export function formFor({ id, position }: Completion, showing: Showing): string {
  const name = id && quoteOf(id, LONGEST_ID, showing) === id ? id : position;
  return [
    `**Evidence for ${name}**:`,
    '**Execution**: <the command that you ran, in backticks, or the tool>',
    '**Verification**: <what its result showed>',
    '**Checklist**:',
    '- [x] Executed without an error',
    '- [x] Result captured',
    '- [x] It matches what was expected',
    '- [x] No workarounds',
    '- [x] Verifiable by someone else',
    '**Trust**: <HIGH if you saw the result, MEDIUM if you inferred it, otherwise LOW>',
  ].join('\n');
}

export const ASKS_FOR_BLOCK =
  'Each todo needs a block of its own, in a message before the call that completes it. Head it with the id, position or title of the todo, and tick only what is true:';

export const RETRY = 'Then send the change again. If the work is not done, leave the todo open and say why.';
export const NEXT_TIME = 'Check the work now, and reopen the todo if it is not done.';

export const MAY_LAG =
  'The transcript does not have this call yet. If the block was in the same reply, only send the change again.';
export const CANNOT_TELL =
  'agent-governance: the transcript is absent or incomplete, so the evidence for this todo was not checked. The gate will check it.';
