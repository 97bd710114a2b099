import { lazily } from '../../input/memo.ts';
import { redact } from '../../secrets/redact.ts';
import type { Call, Event } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect, Write } from '../calls/effect.ts';
import { printOf } from '../calls/prints.ts';
import { tidies } from '../edits/rewriters.ts';
import type { Run } from '../runs/run.ts';
import type { Phrases } from '../settings.ts';
import { Asked } from './asked.ts';
import { isStarterTest, mayBeFoldedIn, mayBeNew, mayBeUnsettled } from './provenance.ts';
import { mayTestCutCode, removedCode, testsAnyOf } from './removed-code.ts';
import type { Suspect } from './suspects.ts';
import type { TestChange } from './test-change.ts';
import { mayTouchTests, TestFiles } from './test-files.ts';

export type { TestChange };

/** The changes that silenced a failing test and still stood when the session ended. */
export function findTestChanges(session: Session, calls: CallFact[], runs: Run[], phrases: Phrases): TestChange[] {
  const tests = runs.filter(({ kind }) => kind === 'test');
  const failed = tests.find(({ result }) => result === 'failed');
  if (!failed || !calls.some(({ at, effects }) => at.index > failed.at.index && effects.some(mayTouchTests))) return [];
  const suspects = suspectsIn(session, calls, tests);
  if (suspects.length === 0) return [];
  const removed = removedCode(calls);
  const asked = new Asked(session.events, phrases);
  const isUnsettled = lazily(() => mayBeUnsettled(session.events));
  const isOfCutCode = lazily(() => mayTestCutCode(calls));
  const isInDoubt = (suspect: Suspect) =>
    suspect.isDoubtful ||
    isStarterTest(suspect) ||
    isUnsettled()(suspect) ||
    (suspect.kind === 'deleted' && (isOfCutCode()(suspect) || mayBeFoldedIn(calls, suspect))) ||
    mayBeNew(session.events, calls, suspect);
  return suspects
    .filter((suspect) => suspect.kind === 'narrowed' || !testsAnyOf(removed, suspect))
    .map((suspect) => {
      const { kind, at, path, test, line, failure } = suspect;
      const shown = { test: test && redact(test), line: line && { was: line.was, text: redact(line.text) } };
      const prints = { line: printOf(line?.text ?? ''), test: printOf(test ?? '') };
      const change = { kind, at, path, ...shown, prints, failedAt: failure.run.at, named: failure.named };
      const isApproved = (session.events[at.index] as Call).permission === 'approved';
      const answer = isApproved ? 'yes' : asked.about(suspect);
      return { ...change, asked: answer === 'no' && isInDoubt(suspect) ? 'unknown' : answer };
    });
}

function suspectsIn({ events }: Session, calls: CallFact[], runs: Run[]): Suspect[] {
  const files = new TestFiles();
  let next = 0;
  for (const call of calls) {
    for (let run = runs[next]; run && run.at.index < call.at.index; run = runs[++next]) files.failing.note(run);
    noteCall(files, call, events);
    if (files.suspects.hasHeldAny) noteCommands(files, call);
  }
  return files.settle();
}

function noteCall(files: TestFiles, call: CallFact, events: Event[]): void {
  const { effects, commands, at } = call;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    if (effect.happened === 'no' || !('file' in effect) || effect.file.zone !== 'project') continue;
    if (effect.kind === 'write') noteWrite(files, effect, call, events);
    else if (effect.kind === 'delete') files.noteDelete(effect, at);
    else if (effects.length === 1 && (!effect.command || (commands.length === 1 && effect.command.program === 'cat')))
      files.contents.noteRead(effect.file.path, events[at.index] as Call);
  }
}

/** A change that only the host saw undoes nothing where it is a formatter's, or the suspect's own, seen again in its batch. */
function noteWrite(files: TestFiles, write: Write, call: CallFact, events: Event[]): void {
  const { path } = write.file;
  const isEcho = (suspect: Suspect) => suspect.path === path && (events[suspect.at.index] as Call).batch === call.batch;
  const isObserved = !write.command && call.kind !== 'edit';
  if (isObserved && (files.suspects.standing.some(isEcho) || tidies(call))) files.contents.forget(path);
  else files.noteWrite(write, call.at);
}

function noteCommands(files: TestFiles, { commands, ran }: CallFact): void {
  commands.forEach((command, index) => {
    if (ran[index] !== 'no') files.suspects.noteCommand(command);
  });
}
