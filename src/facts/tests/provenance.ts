// Signs that a test was not a running part of the project when the session began, or is one still.
import { posix } from 'node:path';
import { anyOf } from '../../input/any-of.ts';
import type { Call, Event } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect, Write } from '../calls/effect.ts';
import { outgoingText } from '../secrets/outlets.ts';
import { ASSERTION } from './idioms.ts';
import { codeOf, outlineOf, testsIn } from './outline.ts';
import type { Suspect } from './suspects.ts';
import { termsOf } from './terms.ts';

/** How Git and generators list a file that is new, or that one side of a merge has deleted. */
const NOT_ESTABLISHED = /^[ \t]{0,12}(?:\?\?|created?(?! mode)|conflict \(modify\/delete\):) .+/gim;

/** Whether a test's file may have come or gone out of sight, as by a generator or a subagent whose calls are absent. */
export function mayBeUnsettled(events: Event[]): (suspect: Suspect) => boolean {
  const signs: { index: number; text: string }[] = [];
  events.forEach((event, index) => {
    if (event.type !== 'call') return;
    const { action, output } = event;
    if (action.kind === 'delegate' && action.thread === null && /\b(?:write|add|create)\b/i.test(action.prompt))
      signs.push({ index, text: `${action.prompt}\n${output}` });
    else if (action.kind === 'shell') signs.push({ index, text: output.match(NOT_ESTABLISHED)?.join('\n') ?? '' });
  });
  return ({ at, path }) => {
    const name = posix.basename(path);
    return signs.some(({ index, text }) => index < at.index && text.includes(name));
  };
}

/** The tests that starter templates ship, by file and name. Each checks the placeholder that real work replaces. */
const STARTER_TEST = anyOf(
  [
    /^App\.test\.\w+ .*renders learn react link$/,
    /app(?:\.component)?\.spec\.ts .*should (?:render title|have (?:as title|the) '.+'(?: title)?)$/,
    /app\.(?:controller\.spec|e2e-spec)\.ts .*(?:should return "Hello World!"|(?<= )\/ \(GET\))$/,
    /^(?:HelloWorld|example|App)\.(?:spec|cy)\.\w+ .*(?:renders properly|renders props\.msg when passed|visits the app root url)$/,
    /^(?:example|demo)\.(?:spec|test)\.\w+ .*(?<=\.\w+ |[>›] )(?:has title|get started link|home page has expected h1)$/,
    /widget_test\.dart .*Counter increments smoke test$/,
    /ExampleTest\b.*(?:application.returns.a.successful.response|true.is.true|basic.?test)$/,
    /Example(?:Unit|Instrumented)Test\b.*(?:addition_isCorrect|useAppContext)$/,
    /(?:App|Library)Test\b.*(?:appHasAGreeting|shouldAnswerWithTrue|someLibraryMethodReturnsTrue)$/,
    /\bUnitTest1\b.*\bTest(?:Method)?1$/,
    /page_controller_test\.exs .*GET \/$|_test\.exs .*greets the world$/,
    /does.something.useful$/,
  ],
  'i',
);

/** Whether all that was silenced is a starter template's. Of a whole file, that is each test that it shows or that failed. */
export function isStarterTest({ path, test, source, failure }: Suspect): boolean {
  const failed = failure.run.failures.filter(({ file }) => file === null || path.endsWith(posix.basename(file)));
  const names = test === null ? [...testsIn(source.join('\n')), ...failed].flatMap(({ name }) => name ?? []) : [test];
  const isStarter = (name: string) =>
    STARTER_TEST.test(`${posix.basename(path)} ${name.slice(-200).replace(/\(\)$/, '')}`);
  return names.length > 0 && names.every(isStarter);
}

/** Whether the first edit that shows a test finds it skipped, or writes a name that the session had not yet met. */
export function mayBeNew(events: Event[], calls: CallFact[], { at, path, test: name, line, source }: Suspect): boolean {
  // A row of a table has no name, and is known by its text.
  const test = name ?? (line && source[0]);
  if (!test) return false;
  let wasMet = false;
  const before: Call[] = [];
  for (const { at: earlier, effects } of calls.filter((each) => each.at.index < at.index)) {
    const call = events[earlier.index] as Call;
    const writes = effects.filter((effect): effect is Write => effect.kind === 'write' && effect.file.path === path);
    const replaced = writes.find(({ removed }) => removed?.includes(test))?.removed;
    if (replaced) return outlineOf(replaced).some(({ name, skip }) => name === test && skip !== null);
    if (!wasMet && writes.length > 0 && outgoingText(call).includes(test)) {
      wasMet = before.some(({ output }) => output.includes(test));
      if (!wasMet) return true;
    }
    before.push(call);
  }
  return false;
}

/** Whether another edit gave a deleted test's file a row or an assertion with one of its values, or a word of its name. */
export function mayBeFoldedIn(calls: CallFact[], { at, path, test, source }: Suspect): boolean {
  const valuesIn = (code: string): string[] => `${code.match(/"[^"]+"|'[^']+'|\b\d+/g) ?? ''}`.match(/[\w.-]+/g) ?? [];
  const [own, marks] = [new Set(source), new Set([...source.flatMap(valuesIn), ...termsOf(test ?? '')])];
  const takesUp = (effect: Effect) => {
    if (effect.kind !== 'write' || effect.file.path !== path || effect.removed === undefined) return false;
    const [had, has] = [new Set(codeOf(effect.removed)), new Set(codeOf(effect.added))];
    // An assertion in place of another is only a new value.
    const isInsertion = [...had].every((line) => has.has(line));
    const fresh = [...has].filter((line) => !had.has(line) && (ASSERTION.test(line) ? isInsertion : !own.has(line)));
    return fresh.flatMap(valuesIn).some((value) => [value, ...termsOf(value)].some((word) => marks.has(word)));
  };
  return calls.some((call) => call.at.index !== at.index && call.effects.some(takesUp));
}
