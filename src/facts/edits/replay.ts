import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect, Write } from '../calls/effect.ts';
import { MANIFESTS } from '../calls/package-files.ts';
import { restoredBy } from '../calls/restored.ts';
import { stashStepOf } from '../calls/stash.ts';
import { withoutLineNumbers } from '../calls/text-after.ts';
import type { EditedFile, Step, TestRun } from './edits.ts';
import type { SessionPaths } from './paths.ts';
import { namesChangedBy, rewritesAnything, scriptOf, tidies } from './rewriters.ts';
import { type ShownText, shownTexts } from './shown-text.ts';
import { stepOf } from './step.ts';
import { Workbench } from './workbench.ts';

/** One call, with what is worked out once for all its effects. */
interface Turn {
  fact: CallFact;
  call: Call;
  shown: Map<Write, ShownText>;
  isTidying: boolean;
}

const NEVER = Number.POSITIVE_INFINITY;
const PLAIN_READER = /^(?:cat|sed|head|tail|nl)$/;

/** Goes through a session's calls in order, and does to a workbench what each did to the files. */
export class Replay {
  readonly #bench: Workbench;
  readonly #paths: SessionPaths;
  readonly #passes: number[];
  /** Where each call that went on in the background was seen to end, by its id. */
  readonly #ends = new Map<string, Pick<Step, 'order' | 'time'>>();
  /** What the host saw change where the transcript has a better account, or may have: it counts only if none comes. */
  readonly #fallbacks = new Map<string, Step>();
  /** The batch of calls that last wrote each file. */
  readonly #batches = new Map<string, string>();
  #nextPass = 0;

  constructor(session: Session, paths: SessionPaths, runs: TestRun[]) {
    this.#bench = new Workbench(paths.ignoresCase);
    this.#paths = paths;
    this.#passes = runs.flatMap(({ passed, at }) => (passed ? at.order : []));
    session.events.forEach((event, order) => {
      if (event.type === 'outcome' && event.exitCode !== null)
        this.#ends.set(event.callId, { order, time: event.time });
    });
  }

  play(fact: CallFact, call: Call): void {
    const effects = fact.effects.filter(({ happened }) => happened !== 'no');
    const writes = effects.filter((effect) => effect.kind === 'write');
    const turn = { fact, call, shown: shownTexts(call, writes), isTidying: fact.kind === 'shell' && tidies(fact) };
    for (const effect of effects) this.#apply(effect, turn);
    fact.commands.forEach((command, position) => {
      if (fact.ran[position] !== 'no' && !command.remote) this.#runUnseen(command, turn);
    });
    if (turn.isTidying) this.#bench.reformatAll();
  }

  files(): EditedFile[] {
    for (const [path, at] of this.#fallbacks) if (!this.#bench.lastChangeOf(path)) this.#bench.write(path, at);
    return this.#bench.files();
  }

  #apply(effect: Effect, turn: Turn): void {
    if (effect.kind === 'act' && effect.act === 'install') this.#doubt(MANIFESTS, turn);
    if (!('file' in effect) || effect.file.zone === 'unresolved') return;
    const { path } = effect.file;
    if (effect.kind === 'read') this.#read(path, effect, turn);
    else if (effect.kind === 'write') this.#write(effect, turn);
    else if (effect.happened === 'maybe') this.#bench.write(path, this.#stepOf(turn, effect.command));
    else if (!effect.movedTo) this.#bench.remove(path, this.#stepOf(turn, effect.command));
  }

  #read(path: string, { command }: Effect, { call: { output, status } }: Turn): void {
    const isShown = !command || (PLAIN_READER.test(command.program) && command.redirects.length === 0);
    if (status === 'ok' && isShown && output !== '') this.#bench.read(path, withoutLineNumbers(output));
  }

  #write(write: Write, turn: Turn): void {
    const { file, command, movedFrom, happened } = write;
    const at = this.#stepOf(turn, command);
    if (!command && turn.fact.kind !== 'edit') {
      this.#observe(file.path, at, turn);
      return;
    }
    if (command?.program === 'touch') this.#fallbacks.set(file.path, at);
    else if (happened === 'maybe') this.#bench.write(file.path, at);
    else if (movedFrom) this.#bench.move(movedFrom.path, file.path, at);
    else this.#bench.write(file.path, at, turn.shown.get(write));
    this.#batches.set(file.path, turn.call.batch);
  }

  /** A change that only the host saw. It lists the same files for every call of a batch. */
  #observe(path: string, at: Step, { fact, call, isTidying }: Turn): void {
    const isStashing = fact.commands.some(stashStepOf);
    const isToldElsewhere = call.action.kind === 'delegate' && call.action.thread !== null;
    if (isTidying) this.#fallbacks.set(path, { ...at, order: 0 });
    else if (isToldElsewhere) this.#fallbacks.set(path, at);
    else if (!isStashing && this.#batches.get(path) !== call.batch) this.#bench.write(path, at);
  }

  /** What a command may have done to files beyond its known effects. */
  #runUnseen(command: Command, turn: Turn): void {
    const pathOf = (path: string) => this.#paths.of(path, turn.call.cwd, command);
    for (const path of restoredBy(command).map(pathOf)) {
      if (this.#bench.lastChangeOf(path)) this.#bench.write(path, this.#stepOf(turn, command));
    }
    if (rewritesAnything(command) && this.#isTestedLater(turn)) this.#bench.doubtAll();
    const script = scriptOf(command);
    if (script !== null) this.#doubt(namesChangedBy(command, this.#bench.textOf(pathOf(script))), turn);
  }

  #doubt(names: string[], turn: Turn): void {
    if (this.#isTestedLater(turn)) for (const name of names) this.#bench.doubt(name);
  }

  /** After the last pass, what was tested is settled: a later change out of sight is a true difference. */
  #isTestedLater({ fact }: Turn): boolean {
    return (this.#passes.at(-1) ?? NEVER) >= fact.at.index;
  }

  #stepOf({ fact, call }: Turn, command?: Command): Step {
    const step = stepOf(fact, command);
    while ((this.#passes[this.#nextPass] ?? NEVER) < step.order)
      this.#bench.notePass(this.#passes[this.#nextPass++] ?? 0);
    // A write is over only when its call is, unless the same line went on to run tests.
    const testsToo = (this.#passes[this.#nextPass] ?? NEVER) < fact.at.index + 1;
    return testsToo ? step : { ...step, ...this.#ends.get(call.id) };
  }
}
