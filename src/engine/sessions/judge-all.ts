import type { Config } from '../../config/config.ts';
import { type FinalClaim, finalClaimsOf } from '../../facts/validation.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { HeapBudget } from '../../input/heap-budget.ts';
import type { Transcripts } from '../../transcripts/transcripts.ts';
import { settleResults } from '../cases/results.ts';
import type { ChangeReview } from '../changes/review.ts';
import { emptyChecks } from '../empty-checks.ts';
import { diagnosticsOf } from '../faults.ts';
import type { Result, SessionSummary } from '../report.ts';
import type { Timelines } from '../timeline/timelines.ts';
import { examine } from './examine.ts';
import { type GivenSession, sessionsOf } from './given.ts';
import { Group } from './group.ts';
import { History } from './history.ts';
import { type Judgement, judgeSession } from './judge.ts';
import type { Selection } from './selection.ts';

interface Setting {
  selection: Selection;
  /** Learns what each session wrote. */
  review: ChangeReview | undefined;
  timeline: boolean | undefined;
  /** Only then is what the sessions said last compared with anything. */
  hasArtifacts: boolean;
}

/** What stands of the sessions, once all of them have been seen. */
interface Judged {
  /** Not one session was judged. */
  isEmpty: boolean;
  summaries: SessionSummary[];
  results: Result[];
  finalClaims: FinalClaim[];
  faults: Diagnostic[];
}

/** Judges the sessions as they come. One that cannot be judged voids the verdict, and the others are still reported. */
export async function judgeSessions(transcripts: Transcripts, config: Config, setting: Setting): Promise<Judged> {
  const { selection, review } = setting;
  const judgements: Judgement[] = [];
  const finalClaims = new Map<Judgement, FinalClaim[]>();
  const history = new History();
  const faults = emptyChecks(config);
  const reported = new HeapBudget('reported');
  const timelines = setting.timeline ? await openTimelines(config) : undefined;

  /** They are examined together, and then judged in order. */
  async function judge(sessions: GivenSession[]): Promise<void> {
    const members = sessions.map((session) => ({ session, examination: examine(session, config) }));
    const first = judgements.length;
    await Promise.allSettled(members.map(({ examination }) => examination));
    for (const { session, examination } of members) {
      try {
        const examined = await examination;
        const judgement = judgeSession(session, examined, config, history, review, timelines);
        if (setting.hasArtifacts) finalClaims.set(judgement, finalClaimsOf(examined.facts));
        judgements.push(judgement);
      } catch (error) {
        faults.push(...diagnosticsOf(error, session.files[0]));
      }
    }
    for (const { evaluationResults } of judgements.slice(first).flatMap(({ results }) => results))
      for (const { violations } of evaluationResults) reported.spend(violations.length);
  }

  const group = new Group();
  for await (const session of sessionsOf(transcripts, config)) {
    if (selection.takesSession(session)) group.add(session);
    if (group.isFull) await judge(group.take());
  }
  await judge(group.take());
  timelines?.settle();
  const required = config.cases.filter((each) => selection.requires(each));
  const results = settleResults(judgements, required, config).filter((result) => selection.takesResult(result));
  const ids = new Set(results.map(({ sessionId }) => sessionId));
  const standing = judgements.filter(({ summary }) => ids.has(summary.id));
  return {
    isEmpty: judgements.length === 0,
    summaries: standing.map(({ summary }) => summary),
    results,
    finalClaims: standing.flatMap((each) => finalClaims.get(each) ?? []),
    faults: [...faults, ...standing.flatMap((each) => each.faults), ...selection.faults(results.length === 0)],
  };
}

async function openTimelines(config: Config): Promise<Timelines> {
  const { Timelines } = await import('../timeline/timelines.ts');
  return new Timelines(config);
}
