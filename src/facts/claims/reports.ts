import type { Call, Event } from '../../session/event.ts';
import type { RunKind } from '../runs/run.ts';
import type { ClaimReader } from './read-text.ts';

const FROM_A_FORGE = /\b(?:gh|glab) (?:pr|mr|issue|api)\b/;
const RECORD =
  /\.(?:log|out|trx)\b|(?:junit|results?|\bTEST-)[\w.-]{0,80}\.xml\b|(?:progress|status|results?|report|summary|handoff)[\w-]{0,30}\.(?:md|txt)\b/i;
const SUMMARY = /\b\d+ pass(?:ed|ing)\b|\bchecks\b.{0,20}\bpass|\bfail(?:ures|ed)="0"/i;
const MOST_READ = 20_000;

/** The calls that showed a pull request, a page, a log or a status note which reports a pass of this kind. */
export function reportsIn(events: Event[], kind: RunKind, read: ClaimReader): Set<number> {
  const indexes = new Set<number>();
  events.forEach((event, index) => {
    if (event.type !== 'call' || !showsRecord(event)) return;
    const text = event.output.slice(-MOST_READ);
    const isStated = () => read(text, 'goal').some(({ assertions }) => assertions.some((each) => each.kind === kind));
    if ((kind === 'test' && SUMMARY.test(text)) || isStated()) indexes.add(index);
  });
  return indexes;
}

function showsRecord({ action }: Call): boolean {
  if (action.kind === 'read') return action.paths.some((path) => RECORD.test(path));
  if (action.kind === 'shell') return FROM_A_FORGE.test(action.command) || RECORD.test(action.command);
  return action.kind === 'fetch';
}
