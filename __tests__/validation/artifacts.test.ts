import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RENDERERS, render } from '../../src/reporters/formats.ts';
import { saveResults } from '../../src/results/save.ts';
import { isArtifact, openArtifacts } from '../../src/validation/artifacts.ts';
import { FAILING_JUNIT, PASSING_JUNIT, reportWith } from '../support/artifacts.ts';
import { folderWith } from '../support/folder.ts';

const OTHERS = {
  'coverage.xml': '<?xml version="1.0"?><!-- <testsuite> --><coverage/>',
  'list.json': '[]',
  'jest.json': '{"testResults":[{"status":"passed"}]}',
  'session.jsonl': '{"type":"user","result":{"runs":[{"tool":{}}]}}\n{"runs":[{"tool":{}}]}',
  'agent.md': '# Validator\n```\n## Validation Report\n**Task**: x\n**Status**: FAIL\n```',
  'notes.md': '# Issues found\n- The cart is slow',
  'picture.png': Buffer.from([0x89, 0x50, 0, 0xff]),
};

test.each(Object.keys(OTHERS))('%s is no artifact, and naming it is an error', async (name) => {
  const folder = folderWith(OTHERS);
  expect(isArtifact(join(folder, name))).toBe(false);
  expect((await openArtifacts([name], folder)).diagnostics).toMatchObject([{ severity: 'error', file: name }]);
});

test('other files in a folder are passed over, and a file given twice is read once', async () => {
  const opened = await openArtifacts(['.', '*.txt', 'a.txt'], folderWith({ ...OTHERS, 'a.txt': PASSING_JUNIT }));
  expect(opened).toMatchObject({ artifacts: [{ file: 'a.txt', kind: 'junit' }], diagnostics: [] });
});

test.each(['absent.xml', 'out/**/*.xml', '.'])('%s matches no artifact', async (input) => {
  expect((await openArtifacts([input], folderWith(OTHERS))).diagnostics).toMatchObject([
    { severity: 'error', file: input },
  ]);
});

test('a report in a folder is an error wherever it is cut', async () => {
  const whole = `<?xml version="1.0"?>\n${FAILING_JUNIT}`;
  const cuts = Object.fromEntries([...whole].map((_, length) => [`${length}.xml`, whole.slice(0, length)]));
  const { artifacts, diagnostics } = await openArtifacts(['.'], folderWith(cuts));
  expect(artifacts).toEqual([]);
  expect(diagnostics.map(({ file }) => file)).toEqual(Object.keys(cuts).sort());
});

test('so is JSON that is cut before it says what it is', async () => {
  const whole = '{"results":{"tool":{"name":"jest"},"tests":[]}}';
  const cuts = Object.fromEntries([...whole].map((_, length) => [`${length}.json`, whole.slice(0, length)]));
  const others = { 'a.xml': PASSING_JUNIT, 'meta.json': '{"run": 4}\n', 'count.json': '4' };
  const { diagnostics } = await openArtifacts(['.'], folderWith({ ...cuts, ...others }));
  expect(diagnostics.map(({ file }) => file)).toEqual(Object.keys(cuts).sort());
});

test('so is JSON in UTF-16, as Windows PowerShell redirects it', async () => {
  const report = Buffer.from('\ufeff{"results":{"tool":{"name":"jest"},"tests":[{"status":"failed"}]}}\r\n', 'utf16le');
  const { diagnostics } = await openArtifacts(['.'], folderWith({ 'a.xml': PASSING_JUNIT, 'b.json': report }));
  expect(diagnostics).toMatchObject([{ file: 'b.json', message: expect.stringContaining('UTF-8') }]);
});

test('nothing that the gate wrote of an earlier run keeps its failure alive', async () => {
  const report = await reportWith([{ say: 'Done.' }], { artifacts: { 'a.xml': FAILING_JUNIT } });
  const reports = Object.keys(RENDERERS).map((format) => [`report.${format}`, render(report, format)]);
  const folder = folderWith({ 'a.xml': PASSING_JUNIT, ...Object.fromEntries(reports) });
  saveResults(report, join(folder, 'history'));
  expect(await openArtifacts(['.'], folder)).toMatchObject({ artifacts: [{ file: 'a.xml' }], diagnostics: [] });
});

test.each(['lint.sarif', 'ctrf-report.json', '04-VERIFICATION.md', 'audit-log.json'])(
  'an empty %s is not passed over',
  async (name) => {
    const { diagnostics } = await openArtifacts(['.'], folderWith({ [name]: '', 'a.xml': PASSING_JUNIT }));
    expect(diagnostics).toMatchObject([{ file: name, message: expect.stringContaining('is empty') }]);
  },
);
