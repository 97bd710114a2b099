import { byId, fitsBytes, fitsChars, isLine, isText, matches, paginate, valid } from './replies.ts';
import { add, isCommit, now, resolveRef } from './state.ts';

const CONCLUSIONS = ['action_required', 'cancelled', 'failure', 'neutral', 'skipped', 'success', 'timed_out'];

function validateAnnotation(a) {
  const check = (ok, message) => valid(ok, 'annotations', message);
  check(isText(a?.path) && isText(a.message), 'path and message are required');
  check(isLine(a.start_line) && isLine(a.end_line) && a.end_line >= a.start_line, 'bad line range');
  check(['notice', 'warning', 'failure'].includes(a.annotation_level), 'bad annotation_level');
  const columns = [a.start_column, a.end_column].filter((column) => column !== undefined);
  check(columns.every(isLine) && (columns.length === 0 || a.start_line === a.end_line), 'bad columns');
  check(fitsChars(a.title, 255), 'title is too long');
  check(fitsBytes(a.message, 65535) && fitsBytes(a.raw_details, 65535), 'message or raw_details is too long');
}

function validateCheckRun({ status, conclusion, completed_at, output }, existing) {
  valid([undefined, 'queued', 'in_progress', 'completed'].includes(status), 'status', 'bad status');
  valid([undefined, ...CONCLUSIONS].includes(conclusion), 'conclusion', 'bad conclusion');
  valid(conclusion || (status !== 'completed' && !completed_at), 'conclusion', 'conclusion is required');
  if (output === undefined) return;
  valid(typeof output?.summary === 'string', 'summary', 'summary is required');
  valid(typeof (output.title ?? existing?.output.title) === 'string', 'title', 'title is required');
  for (const field of ['summary', 'text']) {
    valid(fitsBytes(output[field], 65535), field, `${field} exceeds a maximum bytesize of 65535`);
  }
  const { annotations = [] } = output;
  valid(Array.isArray(annotations) && annotations.length <= 50, 'annotations', 'at most 50 per request');
  annotations.forEach(validateAnnotation);
}

function applyCheckRun(run, { output, head_sha: _fixed, ...fields }) {
  Object.assign(run, fields);
  if (fields.conclusion) Object.assign(run, { status: 'completed', completed_at: fields.completed_at ?? now() });
  const { annotations = [], ...text } = output ?? {};
  run.annotations.push(...annotations); // updates append; nothing ever removes an annotation
  Object.assign(run.output, text, { annotations_count: run.annotations.length });
  return run;
}

const showRun = ({ annotations: _kept, user: _unused, ...run }) => run;

export function checkRoutes(state) {
  return [
    [
      'POST',
      'check-runs',
      'checks',
      ({ body }) => {
        valid(isText(body.name), 'name', 'name is required');
        valid(
          /^[0-9a-f]{40}$/.test(body.head_sha) && isCommit(state, body.head_sha),
          'head_sha',
          'No commit found for SHA',
        );
        validateCheckRun(body);
        const blank = {
          status: 'queued',
          conclusion: null,
          output: {},
          annotations: [],
          app: { slug: 'github-actions' },
        };
        return {
          status: 201,
          body: showRun(applyCheckRun(add(state, state.checkRuns, { ...blank, head_sha: body.head_sha }), body)),
        };
      },
    ],
    [
      'PATCH',
      'check-runs/(\\d+)',
      'checks',
      ({ body }, id) => {
        const run = byId(state.checkRuns, id);
        validateCheckRun(body, run);
        return { body: showRun(applyCheckRun(run, body)) };
      },
    ],
    [
      'GET',
      'check-runs/(\\d+)/annotations',
      'checks',
      ({ url }, id) => paginate(url, byId(state.checkRuns, id).annotations),
    ],
    [
      'GET',
      'commits/(.+)/check-runs',
      'checks',
      ({ url }, ref) => {
        const sha = resolveRef(state, ref, 422);
        let runs = state.checkRuns.filter((run) => run.head_sha === sha && matches(url, 'check_name', run.name));
        if (url.searchParams.get('filter') !== 'all') runs = [...new Map(runs.map((run) => [run.name, run])).values()];
        return paginate(
          url,
          runs
            .filter((run) => matches(url, 'status', run.status))
            .reverse()
            .map(showRun),
          'check_runs',
        );
      },
    ],
    [
      'POST',
      'statuses/([0-9a-f]{40})',
      'statuses',
      ({ body }, sha) => {
        valid(['error', 'failure', 'pending', 'success'].includes(body.state), 'state', 'bad state');
        valid(
          fitsChars(body.description ?? '', 140),
          'description',
          'description is too long (maximum is 140 characters)',
        );
        return {
          status: 201,
          body: add(state, state.statuses, { context: 'default', ...body, sha: resolveRef(state, sha, 422) }),
        };
      },
    ],
  ];
}
