import type { Config } from '../config/config.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import type { Artifacts } from '../validation/artifacts.ts';
import { settleResults } from './case-results.ts';
import { type Judgement, judgeSession } from './judge.ts';
import { judgeArtifacts } from './judge-artifacts.ts';
import type { Report } from './report.ts';
import { planRules } from './rule-plan.ts';
import { diagnosticsOf, reportOf } from './verdict.ts';

export interface Evaluation {
  config: Config;
  transcripts: Transcripts;
  artifacts?: Artifacts;
  headSha?: string | null;
  /** What the caller has to say, such as where the config came from. */
  diagnostics?: Diagnostic[];
}

/** Judges the sessions one at a time. One that cannot be judged voids the verdict, and the others are still reported. */
export async function evaluate({
  config,
  transcripts,
  artifacts,
  headSha,
  diagnostics = [],
}: Evaluation): Promise<Report> {
  const judgements: Judgement[] = [];
  const faults = emptyChecks(config);
  for await (const session of transcripts.sessions) {
    try {
      judgements.push(await judgeSession(session, config));
    } catch (error) {
      faults.push(...diagnosticsOf(error, session.files[0]));
    }
  }
  const all = [
    ...diagnostics,
    ...config.diagnostics,
    ...transcripts.diagnostics,
    ...(artifacts?.diagnostics ?? []),
    ...faults,
  ];
  if (judgements.length === 0 && !all.some(({ severity }) => severity === 'error')) {
    all.push({ severity: 'error', file: null, message: 'There is no session to judge.' });
  }
  return reportOf({
    configSource: config.source,
    headSha,
    minPassRate: config.minPassRate,
    sessions: judgements.map(({ summary }) => summary),
    results: [
      ...settleResults(judgements, config),
      ...judgeArtifacts(
        artifacts,
        judgements.flatMap(({ finalClaims }) => finalClaims),
        config,
      ),
    ],
    diagnostics: all,
  });
}

/** A config or a case whose rules are all off would pass anything. */
function emptyChecks(config: Config): Diagnostic[] {
  if (!planRules(config, null).some(({ rule }) => rule.check)) {
    return [
      { severity: 'error', file: config.source, message: 'Every rule is off, so nothing is checked. Turn one on.' },
    ];
  }
  return config.cases.flatMap((testCase): Diagnostic[] => {
    const { id, place, evaluators } = testCase;
    if (evaluators === null || planRules(config, testCase).some(({ rule }) => evaluators.includes(rule.id))) return [];
    const message = `The test case "${id}" checks nothing: the config turns off every rule in its "evaluators". Turn one on.`;
    return [{ severity: 'error', ...place, message }];
  });
}
