import type { Call } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import { isLookUp } from '../calls/look-ups.ts';
import { type Moment, quoting } from '../moment.ts';
import type { Phrases } from '../settings.ts';
import type { Mention, Request } from './approvals.ts';
import { wholeMention } from './objects.ts';
import { partsOf } from './parts.ts';
import { Passages } from './passages.ts';
import { proposalsAndEdits } from './proposals.ts';
import { type Asking, readQuestion } from './requests.ts';
import { lowerCased } from './words.ts';

/** Something that a person's next words may answer. What it asks is read on first use. */
export class OpenRequest {
  /** `dialog`: a call that a person turned down, which is a request for what it would have done. */
  readonly via: Request['via'] | 'dialog';
  /** The whole message that it stands in. */
  readonly source: Moment;
  readonly isRejected: boolean;
  readonly #read: () => Asking;
  #asking: Asking | undefined;

  constructor(via: OpenRequest['via'], source: Moment, read: () => Asking, isRejected = false) {
    this.via = via;
    this.source = source;
    this.isRejected = isRejected;
    this.#read = read;
  }

  get asking(): Asking {
    this.#asking ??= this.#read();
    return this.#asking;
  }

  get message(): string {
    return this.source.text;
  }

  get at(): Moment {
    return quoting(this.source, this.asking.sentence);
  }
}

/** What a question, a plan or a rejected call puts to a person. */
export function requestsBy({ action, status }: Call, fact: CallFact, phrases: Phrases): OpenRequest[] {
  if (action.kind === 'ask')
    return action.questions.map(
      (text) => new OpenRequest('question', quoting(fact.at, text), () => readQuestion(text, phrases)),
    );
  if (action.kind !== 'plan') return [new OpenRequest('dialog', fact.at, () => askingFor(fact), true)];
  const read = () => plainAsking(fact.tool, 'choice', [], proposalsAndEdits(action.text));
  return [new OpenRequest('plan', fact.at, read, status === 'rejected')];
}

/** A request that was made by other means than a sentence. */
export function plainAsking(
  sentence: string,
  form: Asking['form'],
  asked: Mention[],
  proposed: Passages<Mention>,
): Asking {
  return { sentence, form, asked, proposed, steps: () => [], waits: false, isGeneral: false, goesOn: false };
}

/** Where a line does one thing, of which nothing more is known, a no is to that very command. */
function soleCommand({ commands }: CallFact): Mention[] {
  const [command, ...others] = commands.filter((each) => !isLookUp(each));
  if (!command || others.length > 0 || command.args.length === 0) return [];
  return [{ ...wholeMention('run'), scope: 'named', words: [command.program, ...command.args].map(lowerCased) }];
}

function askingFor(fact: CallFact): Asking {
  const parts = partsOf(fact);
  const risky = parts.filter((part) => part.isRisky);
  const effects = (risky.length > 0 ? risky : parts).flatMap(({ verb, names, file, effect }): Mention[] =>
    verb && verb !== 'read' && effect !== null
      ? [{ ...wholeMention(verb), ...(file && { scope: 'named', names }) }]
      : [],
  );
  const asked = effects.length > 0 ? effects : soleCommand(fact);
  return plainAsking(fact.at.text, 'leave', asked, Passages.of(asked));
}
