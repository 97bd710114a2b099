import type { Report, Verdict } from '../engine/report.ts';
import { headlineOf } from '../reporters/headline.ts';
import { renderMarkdown } from '../reporters/markdown.ts';
import type { GitHub } from './client.ts';
import { attempt } from './failure.ts';

/** Documented in characters, but counted in bytes. */
const MAX_SUMMARY_BYTES = 65_535;

interface CheckRun {
  name: string;
  headSha: string;
  runUrl: string;
  warnOnly: boolean;
}

export async function publishCheckRun({ api, repo }: GitHub, report: Report, check: CheckRun): Promise<void> {
  const { name, headSha, runUrl, warnOnly } = check;
  const summary = renderMarkdown(report, { maxBytes: MAX_SUMMARY_BYTES, title: name, runUrl });
  await attempt('publish the check run', 'checks: write', () =>
    api.checks.create({
      ...repo,
      name,
      head_sha: headSha,
      details_url: runUrl,
      conclusion: conclusionOf(report.verdict, warnOnly),
      output: { title: headlineOf(report), summary },
    }),
  );
}

/** `neutral` satisfies a required check, so "could not evaluate" never gets it. */
function conclusionOf(verdict: Verdict, warnOnly: boolean) {
  const conclusions = {
    pass: 'success',
    fail: warnOnly ? 'neutral' : 'failure',
    error: 'failure',
    skipped: 'skipped',
  } as const;
  return conclusions[verdict];
}
