import { isAbsolute } from 'node:path';
import type { Facts } from '../facts/facts.ts';
import { decide } from '../facts/policy/decide.ts';
import type { FactSettings } from '../facts/settings.ts';
import type { Proof } from '../rules/rule.ts';
import type { Place, Session } from '../session/session.ts';
import type { Command } from '../shell/command.ts';
import { type Answers, notingSearch, picker } from './answers.ts';
import type { SessionRecord } from './format/record.ts';
import { storedApprovals } from './parts/approvals.ts';
import { isAbridged } from './parts/commands.ts';
import { storedDelegations } from './parts/delegations.ts';
import { storedEdits } from './parts/edits.ts';
import { storedEvents } from './parts/events.ts';
import { storedIncidents } from './parts/incidents.ts';
import { storedRuns } from './parts/runs.ts';
import { storedStatements } from './parts/statements.ts';
import { Cleaner } from './privacy.ts';
import { withPossiblePushes } from './pushes.ts';
import { settingHashes } from './settings.ts';
import type { Source } from './source.ts';

/** The config that a record is written with. */
export interface Exporter {
  settings: FactSettings;
  /** Runs the rules, and gives what their findings would show. */
  proofsOf(facts: Facts): Proof[];
  /** What may be kept of a text that proves a finding. */
  quote(text: string): string | null;
}

/** `facts` are the session's own, and are used up. */
export function recordOf(session: Session, facts: Facts, exporter: Exporter): SessionRecord {
  const source = sourceOf(session, facts, exporter);
  const calls = facts.calls.map(withPossiblePushes);
  const { byCall, ...approvals } = storedApprovals(source, calls);
  const { events, files } = storedEvents(source, calls, byCall);
  return {
    session: storedSession(source),
    settings: settingHashes(exporter.settings),
    files,
    events,
    ...approvals,
    ...storedRuns(source),
    ...storedStatements(source),
    ...storedIncidents(source),
    delegations: storedDelegations(source),
    edits: storedEdits(source),
    answers: answersOf(facts, events, exporter),
  };
}

function sourceOf(session: Session, facts: Facts, { settings, proofsOf, quote }: Exporter): Source {
  const clean = new Cleaner(session, settings.patterns);
  const shown = new Map<Place, Set<string>>();
  for (const { at } of proofsOf(facts)) shown.set(at.place, (shown.get(at.place) ?? new Set<string>()).add(at.text));
  const shownAt = (place: Place) => shown.get(place) ?? new Set<string>();
  // A finding may show a whole command line, which is kept only in its abridged form.
  const lines = new Set(facts.calls.map(({ at }) => at.text));
  const excerpt: Source['excerpt'] = ({ place, text }, isShown = shownAt(place).has(text)) =>
    isShown && !lines.has(text) ? clean.text(quote(text) ?? '') : '';
  return { session, facts, settings, clean, excerpt, shownAt };
}

function storedSession({ session, clean }: Source): SessionRecord['session'] {
  return {
    ...session,
    id: clean.id(session.id),
    files: session.files.map((file) => clean.text(portableName(file))),
    workspace: clean.maybe(session.workspace),
    branch: clean.maybe(session.branch),
    threads: session.threads.map(({ agent, delegatedBy, tools }) => ({
      agent: clean.text(agent),
      delegatedBy: delegatedBy && clean.id(delegatedBy),
      tools: tools?.map(clean.text),
    })),
    lacksHumanWords: !session.keepsHumanWords,
    gaps: session.gaps.map(({ kind, place }) => ({
      kind,
      file: Math.max(0, session.files.indexOf(place.file)),
      line: place.line,
    })),
    usage: session.usage.map((used) => ({ ...used, model: clean.text(used.model) })),
  };
}

/** Test cases are matched by a file's name and folders. Of a file outside the project, only its own folder says anything. */
function portableName(file: string): string {
  const parts = file.split(/[\\/]/);
  return (isAbsolute(file) || parts[0] === '..' || parts[0] === '~' ? parts.slice(-2) : parts).join('/');
}

/** Puts the config's questions to the session once more, and notes each. */
function answersOf(facts: Facts, events: SessionRecord['events'], { settings, proofsOf }: Exporter): Answers {
  const answers: Answers = {};
  const search = notingSearch(answers);
  const abridged: Command[] = facts.calls.flatMap(({ at, commands }) => {
    const event = events[at.index];
    const stored = event && 'call' in event ? event.commands.map(isAbridged) : [];
    return commands.filter((_, position) => stored[position]);
  });
  const pickedBy = picker(search, abridged);
  abridged.forEach((command, position) => {
    command.abridged = (pattern) => pickedBy(pattern)?.has(position) ?? null;
  });
  for (const call of facts.calls) decide(call, settings.policy);
  proofsOf({ ...facts, search });
  return answers;
}
