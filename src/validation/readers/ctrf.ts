import { type Fields, fieldsOf, numberOf, textOf } from '../../transcripts/json/value.ts';
import { type Problem, problemOf, withCounted } from '../artifact.ts';
import { documentOf, recordsOf } from '../json.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

const STATUSES = ['passed', 'failed', 'skipped', 'pending', 'other'];

export const ctrf: ArtifactReader = {
  kind: 'ctrf',
  title: 'CTRF report',
  recognises: ({ keys, text }) =>
    (keys.has('reportFormat') && /"ctrf"/i.test(text)) ||
    ['results.tool.name', 'results.summary.tests', 'results.tests.status'].some((key) => keys.has(key)),
  read(text) {
    const results = fieldsOf(fieldsOf(documentOf(text)).results);
    const tests = recordsOf(results.tests, '"results.tests"');
    const counted = (key: string) => numberOf(fieldsOf(results.summary)[key]) ?? 0;
    const checks = tests.filter((test) => ['passed', 'failed'].includes(statusOf(test))).length;
    const problems = withCounted(tests.flatMap(problemsOf), counted('failed'));
    if (counted('passed') > checks) {
      problems.push(problemOf('warning', `${counted('passed')} tests are counted as passed, but ${checks} listed`));
    }
    return { checks, problems, records: 'test' };
  },
};

function problemsOf(test: Fields): Problem[] {
  const status = statusOf(test);
  const name = textOf(test.name) || 'unnamed';
  if (status === 'other') return [problemOf('warning', name, null, 'neither passed nor failed')];
  return status === 'failed' ? [problemOf('failure', name, null, textOf(test.message))] : [];
}

function statusOf(test: Fields): string {
  const status = textOf(test.status).toLowerCase();
  if (STATUSES.includes(status)) return status;
  throw new Malformed(`a test's status is none of ${STATUSES.join(', ')}`);
}
