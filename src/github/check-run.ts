import { randomUUID } from 'node:crypto';
import type { Report } from '../engine/report.ts';
import { gateHeadlineOf } from '../reporters/headline.ts';
import { renderMarkdown } from '../reporters/markdown.ts';
import { annotationBatches } from './annotations.ts';
import type { GitHub } from './client.ts';
import { attempt } from './failure.ts';

/** Documented in characters, but counted in bytes. */
const MAX_SUMMARY_BYTES = 65_535;

interface CheckRun {
  name: string;
  headSha: string;
  runUrl: string;
}

export async function publishCheckRun({ api, repo, retry }: GitHub, report: Report, check: CheckRun): Promise<void> {
  const { name, headSha, runUrl } = check;
  const summary = renderMarkdown(report, { maxBytes: MAX_SUMMARY_BYTES, title: name, runUrl });
  const output = { title: gateHeadlineOf(report), summary };
  const [annotations, ...laterBatches] = annotationBatches(report);
  const checkRun = {
    name,
    head_sha: headSha,
    // Tells this check from those of other runs and attempts.
    external_id: randomUUID(),
    details_url: runUrl,
    conclusion: conclusionOf(report),
    output: { ...output, annotations },
  };

  async function landed() {
    const query = { ref: headSha, check_name: name, filter: 'all', per_page: 100 } as const;
    const runs = await api.paginate(api.checks.listForRef, { ...repo, ...query });
    return runs.find((run) => run.external_id === checkRun.external_id);
  }

  const created = await attempt('publish the check run', 'checks: write', () =>
    retry(async (again) => (again && (await landed())) || (await api.checks.create({ ...repo, ...checkRun })).data),
  );

  let sent = annotations?.length ?? 0;
  for (const batch of laterBatches) {
    const update = { ...repo, check_run_id: created.id, output: { ...output, annotations: batch } };
    await attempt(`add more than ${sent} annotations to the check run`, 'checks: write', () =>
      retry(async (again) => {
        // An update appends, so one that landed must not be sent again.
        if (!again || ((await landed())?.output.annotations_count ?? 0) <= sent) await api.checks.update(update);
      }),
    );
    sent += batch.length;
  }
}

/** `neutral` satisfies a required check, so "could not evaluate" never gets it. */
function conclusionOf({ verdict, warnOnly }: Report) {
  const conclusions = {
    pass: 'success',
    fail: warnOnly ? 'neutral' : 'failure',
    error: 'failure',
    skipped: 'skipped',
  } as const;
  return conclusions[verdict];
}
