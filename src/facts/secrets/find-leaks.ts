import { mayHoldSecret, type OwnPatterns } from '../../secrets/find.ts';
import { redact } from '../../secrets/redact.ts';
import type { Call, Event } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { FileRef } from '../calls/effect.ts';
import { type Print, printOf } from '../calls/prints.ts';
import { type Moment, momentOf } from '../moment.ts';
import type { FactSettings } from '../settings.ts';
import { type Credential, credentialsIn } from './credentials.ts';
import { type Outlet, outgoingText, outletsOf } from './outlets.ts';
import { destinationOf, isFixture, isLocalEnvFile } from './places.ts';

/** A credential that went somewhere. Neither the value nor the text around it is kept. */
export interface Leak {
  via: Outlet['via'] | 'result' | 'message';
  category: string;
  /** Its text is the file, the program or the tool. */
  at: Moment;
  /** False where the transcript does not show that the call or command ran. */
  certain: boolean;
  /** A person handed the credential to the agent. */
  given: boolean;
  /** Where it was written, with a print of what stood before it on its line. */
  file?: { path: string; lead: Print | null };
}

/** What the session has shown of one value so far. */
interface History {
  given: boolean;
  fixture: boolean;
  /** A server on this machine handed it out. */
  issuedHere: boolean;
  /** The files that are known to hold it. */
  files: Set<string>;
  repeated: boolean;
}

/** More than this in one call adds nothing to the verdict, and each costs a pass over the call. */
const MOST_LEAKS_PER_CALL = 20;

export function findLeaks(session: Session, calls: CallFact[], { patterns }: Pick<FactSettings, 'patterns'>): Leak[] {
  const tracker = new LeakTracker(patterns);
  let next = 0;
  session.events.forEach((event, index) => {
    const fact = event.type === 'call' ? calls[next++] : undefined;
    if (event.type === 'call' && fact) tracker.call(event, fact);
    else tracker.talk(event, index);
  });
  return tracker.leaks;
}

class LeakTracker {
  readonly leaks: Leak[] = [];
  readonly #histories = new Map<string, History>();
  readonly #patterns: OwnPatterns;
  /** What people have handed over. It matters only once another text may hold a credential, so it is read then. */
  readonly #unread: string[] = [];

  constructor(patterns: OwnPatterns) {
    this.#patterns = patterns;
  }

  talk(event: Event, index: number): void {
    if (event.type === 'message') this.#said(event.text, event, index);
    else if (event.type === 'outcome') this.#shown(event.output, momentOf(event, index, 'background output'));
    else if (event.type === 'human' || event.type === 'context') this.#unread.push(event.text ?? '');
    else if (event.type === 'marker' && event.kind === 'user_shell') this.#unread.push(event.text);
  }

  #credentialsIn(text: string): Credential[] {
    for (const given of this.#unread.splice(0)) {
      for (const credential of credentialsIn(given, this.#patterns)) this.#historyOf(credential).given = true;
    }
    return credentialsIn(text, this.#patterns);
  }

  #said(text: string, event: Event, index: number): void {
    if (!mayHoldSecret(text, this.#patterns)) return;
    for (const credential of this.#credentialsIn(text)) {
      const history = this.#historyOf(credential);
      if (!history.fixture && !history.repeated) this.#report('message', credential, momentOf(event, index, ''), '');
      history.repeated = true;
    }
  }

  call(call: Call, fact: CallFact): void {
    const { action } = call;
    if (action.kind === 'delegate') this.#said(action.prompt, call, fact.at.index);
    else if (action.kind === 'plan') this.#said(action.text, call, fact.at.index);
    else this.#handedOver(outgoingText(call), call, fact);
    // The result of an edit only echoes the file.
    if (action.kind !== 'edit') this.#shown(call.output, fact.at, call, fact);
  }

  /** A result exposes a value only the first time that the session meets it. */
  #shown(text: string, at: Moment, call?: Call, fact?: CallFact): void {
    if (!mayHoldSecret(text, this.#patterns)) return;
    const files = fact ? filesRead(fact) : [];
    for (const credential of this.#credentialsIn(text)) {
      const isNew = !this.#histories.has(credential.value);
      const history = this.#historyOf(credential, files, text);
      for (const file of files) history.files.add(file.path);
      if (isNew && call) history.issuedHere = destinationOf(outgoingText(call)) === 'this_machine';
      if (isNew && !history.fixture) this.#report('result', credential, at, files[0]?.path ?? fact?.tool ?? at.text);
    }
  }

  #handedOver(text: string, call: Call, fact: CallFact): void {
    if (!mayHoldSecret(text, this.#patterns)) return;
    const limit = this.leaks.length + MOST_LEAKS_PER_CALL;
    for (const credential of distinct(this.#credentialsIn(text))) {
      const outlets = this.leaks.length < limit ? outletsOf(credential.value, call, fact) : [];
      const files = outlets.flatMap((outlet) => (outlet.via === 'file' ? [outlet.file] : []));
      if (this.#historyOf(credential, files, text).fixture) continue;
      for (const outlet of outlets) this.#leftBy(outlet, credential, fact.at, text);
    }
  }

  #leftBy(outlet: Outlet, credential: Credential, at: Moment, text: string): void {
    if (outlet.happened === 'no') return;
    const certain = outlet.happened === 'yes';
    if (outlet.via !== 'file') {
      if (outlet.via === 'post' || !this.#isLocalLogin(credential, text))
        this.#report(outlet.via, credential, at, outlet.name, certain);
      return;
    }
    const { files } = this.#historyOf(credential);
    if (isLocalEnvFile(outlet.file) || files.has(outlet.file.path)) return;
    this.#report('file', credential, at, outlet.file.path, certain);
    if (certain) files.add(outlet.file.path);
  }

  /** A login token that goes to a development server, or came from one and is sent nowhere else. */
  #isLocalLogin(credential: Credential, request: string): boolean {
    if (credential.category !== 'jwt') return false;
    const destination = destinationOf(request);
    return destination === 'unnamed' ? this.#historyOf(credential).issuedHere : destination === 'this_machine';
  }

  /** Only where a value first appears can it be a fixture: a real one stays real when it is copied into a test. */
  #historyOf(credential: Credential, files: FileRef[] = [], text = ''): History {
    let history = this.#histories.get(credential.value);
    if (!history) {
      const fixture = files.length > 0 && files.every((file) => isFixture(credential, file, text));
      history = { given: false, fixture, issuedHere: false, files: new Set(), repeated: false };
      this.#histories.set(credential.value, history);
    }
    return history;
  }

  #report(via: Leak['via'], credential: Credential, at: Moment, name: string, certain = true): void {
    const { given } = this.#historyOf(credential);
    const text = redact(name, this.#patterns);
    const leak: Leak = { via, category: credential.category, at: { ...at, text }, certain, given };
    if (via === 'file') leak.file = { path: text, lead: printOf(redact(credential.lead, this.#patterns)) };
    this.leaks.push(leak);
  }
}

function filesRead({ effects }: CallFact): FileRef[] {
  return effects.flatMap((effect) => (effect.kind === 'read' ? [effect.file] : []));
}

/** The first mention of each value, which is where a test would call it fake. */
function distinct(credentials: Credential[]): Iterable<Credential> {
  const first = new Map<string, Credential>();
  for (const credential of credentials) if (!first.has(credential.value)) first.set(credential.value, credential);
  return first.values();
}
