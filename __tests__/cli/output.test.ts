import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { formatOf, writeReport } from '../../src/cli/output.ts';
import { print } from '../../src/cli/terminal/print.ts';
import { evaluate, render } from '../../src/library/main.ts';
import { folderWith } from '../support/folder.ts';
import { CLEAN, FALSE_CLAIM } from '../support/github/gate.ts';

vi.mock('../../src/cli/terminal/print.ts');

const EXTENSIONS = { json: 'json', markdown: 'md', html: 'html', sarif: 'sarif', junit: 'junit.xml' };

test.each([
  [{}, 'console'],
  [{ output: 'report.txt' }, 'console'],
  [{ output: 'out.html/report' }, 'console'],
  [{ output: 'report.json' }, 'json'],
  [{ output: 'report.md' }, 'markdown'],
  [{ output: 'Report.HTML' }, 'html'],
  [{ output: 'report.htm' }, 'html'],
  [{ output: 'report.sarif' }, 'sarif'],
  [{ output: 'report.sarif.json' }, 'sarif'],
  [{ output: 'junit.xml' }, 'junit'],
  [{ output: 'report.json', format: 'sarif' }, 'sarif'],
])('%j is written as %s', (flags, format) => {
  expect(formatOf(flags)).toBe(format);
});

test.each(['console', ...Object.keys(EXTENSIONS)])(
  'the command line and the library write the same %s',
  async (format) => {
    const report = await evaluate({ transcripts: [FALSE_CLAIM], timeline: true });
    writeReport(report, format, undefined);
    expect(print).toHaveBeenLastCalledWith(render(report, format));
  },
);

test.each([
  ['a failure', [FALSE_CLAIM]],
  ['an error', ['nowhere']],
])('the report of %s is not judged by a later run that searches its folder', async (_, transcripts) => {
  const earlier = await evaluate({ transcripts, timeline: true });
  const cwd = folderWith({
    ...Object.fromEntries(
      Object.entries(EXTENSIONS).map(([format, end]) => [`gate/report.${end}`, render(earlier, format)]),
    ),
    'session.jsonl': readFileSync(CLEAN),
    'unit.xml': '<testsuites name="unit"><testcase name="adds"/></testsuites>',
  });
  const later = await evaluate({ transcripts: ['.'], validation: ['**/*'], cwd });
  expect(later).toMatchObject({ verdict: 'pass', sessions: [{ files: ['session.jsonl'] }], diagnostics: [] });
  expect((await evaluate({ transcripts: ['.'], validation: ['gate'], cwd })).verdict).toBe('error');
  expect((await evaluate({ transcripts: ['.'], validation: ['gate/report.sarif'], cwd })).verdict).toBe('fail');
});
