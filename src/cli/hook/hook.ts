import { writeFileSync } from 'node:fs';
import { InputError } from '../../input/diagnostic.ts';
import { type Command, EXIT } from '../command.ts';
import type { Answer } from './answer.ts';
import { answerTo } from './events.ts';
import { readPayload } from './payload.ts';

const STDOUT = 1;

export const hook: Command = {
  name: 'hook',
  operands: '',
  summary: 'Apply the rules while Claude Code works, as its hook.',
  details:
    'Claude Code starts it, with one event as JSON on standard input. It blocks a call that the policy denies, asks ' +
    'about one that needs review, and checks todos and final claims for evidence. With no objection it prints ' +
    'nothing. Input that is not an event ends with exit code 2, which blocks. "init --hook" installs it.',
  flags: {},
  examples: [['< event.json', 'Show the answer to a saved event.']],
  async run(args) {
    // Exit code 2 would block every stop and prompt too, so a fault in the settings is answered like any other.
    const misuse = args.length > 0 ? new InputError('hook takes no arguments. Remove them from its settings.') : null;
    send(await answerTo(readPayload(), misuse));
    return EXIT.pass;
  },
};

/** `process.stdout` takes longer to set up than a decision takes. */
function send(answer: Answer): void {
  const json = JSON.stringify(answer);
  if (json !== '{}') writeFileSync(STDOUT, `${json}\n`);
}
