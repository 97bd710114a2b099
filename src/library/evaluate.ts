import { withProjectLog } from '../audit/project-log.ts';
import { workUnderReview } from '../changes/under-review.ts';
import { folderSource } from '../config/folder-source.ts';
import { loadConfig } from '../config/load.ts';
import { evaluate as evaluateAll } from '../engine/evaluate.ts';
import type { Report } from '../engine/report.ts';
import { errorReport } from '../engine/verdict.ts';
import { InputError } from '../input/diagnostic.ts';
import { RULES } from '../rules/registry.ts';
import { type Rule, ruleIdOf } from '../rules/rule.ts';
import { READERS } from '../transcripts/registry.ts';
import { openTranscripts } from '../transcripts/transcripts.ts';
import { openArtifacts } from '../validation/artifacts.ts';
import type { TranscriptReader } from './transcript.ts';
import { readerFor } from './transcript-reader.ts';

export interface EvaluateOptions {
  /** Files, folders or globs. */
  transcripts: string[];
  validation?: string[];
  /** A git ref. The changed files are judged too: from where the branch left it to the working tree. */
  base?: string;
  /** A config file. Without one, the preset alone judges. */
  config?: string;
  preset?: 'recommended' | 'strict';
  passThreshold?: number;
  testCases?: string[];
  /** Run beside the built-in rules, and configured like them. */
  rules?: Rule[];
  /** Asked before the built-in readers. */
  readers?: TranscriptReader[];
  /** Give each session its timeline, which the `html` format draws. */
  timeline?: boolean;
  /** What the paths count from, and the project's root. By default the current folder. */
  cwd?: string;
}

/** Never rejects: input that cannot be evaluated gives a report whose verdict is `error`. */
export function evaluate(options: EvaluateOptions): Promise<Report> {
  return judge(options).catch(errorReport);
}

async function judge(options: EvaluateOptions): Promise<Report> {
  const { preset, passThreshold, rules = [], readers = [], cwd = process.cwd() } = options;
  checkIds(rules);
  const source = folderSource(cwd);
  const config = await loadConfig({
    source,
    path: options.config ?? null,
    overrides: { preset, passThreshold },
    cases: { source, globs: options.testCases ?? [] },
    rules,
  });
  const allReaders = [...readers.map(readerFor), ...READERS];
  return evaluateAll({
    config,
    timeline: options.timeline,
    ...(await workUnderReview(options.base, cwd, (passOver) =>
      withProjectLog(openTranscripts(options.transcripts, cwd, allReaders, passOver), cwd, process.env),
    )),
    artifacts: options.validation && (await openArtifacts(options.validation, cwd)),
  });
}

function checkIds(rules: Rule[]): void {
  const taken = new Set(RULES.map(({ id }) => id));
  for (const { id } of rules) {
    if (id !== ruleIdOf(id)) throw new InputError(`Write the rule id "${id}" as "${ruleIdOf(id)}".`);
    if (taken.has(id)) throw new InputError(`There is already a rule "${id}". Give yours another id.`);
    taken.add(id);
  }
}
