import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { collect } from '../../src/action/collect.ts';
import { jobStart } from '../../src/action/job-start.ts';
import { createClient } from '../../src/github/client.ts';
import { folderWith } from '../support/folder.ts';
import { CLEAN, FALSE_CLAIM, gitHubWith } from '../support/github/gate.ts';
import { makeZip } from '../support/github/zip.ts';

const [clean, guilty] = [CLEAN, FALSE_CLAIM].map((path) => readFileSync(path, 'utf8'));
const JUNIT = '<testsuite><testcase name="rounds"><failure/></testcase></testsuite>';
const good = { name: 'agent-good', files: { 's.jsonl': clean } };
const target = { runId: 1, pull: { headBranch: 'feature' }, baseBranch: 'main', defaultBranch: 'main' };

afterEach(() => vi.unstubAllEnvs());

async function collected(artifacts, given = {}, { temp = folderWith(), workspace = folderWith() } = {}) {
  vi.stubEnv('RUNNER_TEMP', temp);
  const fake = await gitHubWith({ artifacts });
  const github = createClient({
    token: 'dummy-token',
    repo: { owner: 'octo', repo: 'demo' },
    baseUrl: fake.url,
    fetch,
  });
  const inputs = { transcripts: [], validation: [], artifacts: ['agent*'], artifactsFrom: 'run', ...given };
  const before = readdirSync(temp);
  const { transcripts, artifacts: validation, dispose } = await collect(inputs, { github, target }, workspace);
  const files = [];
  for await (const session of transcripts.sessions) files.push(...session.files);
  dispose();
  expect(readdirSync(temp)).toEqual(before);
  const problems = [...transcripts.diagnostics, ...validation.diagnostics];
  expect(JSON.stringify(problems)).not.toContain('agent-governance-artifacts-');
  return {
    files: files.sort(),
    validation: validation.artifacts.map(({ file }) => file),
    plans: validation.plans,
    problems,
    fake,
  };
}

/** An archive of one file, with a 32-bit field of its directory entry changed. */
function zipWith(offset, value) {
  const zip = makeZip({ 's.jsonl': guilty });
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
  return zip;
}
const [UNPACKED_SIZE, ATTRIBUTES] = [24, 38];
const twice = () =>
  Buffer.from(
    makeZip({ 'a.jsonl': guilty, 'b.jsonl': clean }).toString('latin1').replaceAll('b.jsonl', 'a.jsonl'),
    'latin1',
  );
const crowded = () => {
  const zip = makeZip({ 's.jsonl': guilty });
  zip.writeUInt16LE(10_001, zip.length - 12);
  return zip;
};

test('a plan in `validation` still counts when the transcripts come from artifacts', async () => {
  const text = '---\nmust_haves:\n  artifacts:\n    - path: src/cart.ts\n---\n';
  const workspace = folderWith({ '01-PLAN.md': text });
  expect(await collected([good], { validation: ['01-PLAN.md'] }, { workspace })).toMatchObject({
    files: ['agent-good/s.jsonl'],
    plans: [{ file: '01-PLAN.md', text }],
    problems: [],
  });
});

test('files are sorted by content, beside those of the other inputs', async () => {
  const files = {
    'logs/run.txt': guilty,
    'out/results': JUNIT,
    'notes.md': 'Hello',
    'logs/0b5c1f0e-6a1d-4c57-9a53-2f6d1c7e8a90/tool-results/toolu_1.txt': JUNIT,
  };
  const workspace = folderWith({ 'own.jsonl': clean, 'unit.xml': JUNIT });
  const inputs = { transcripts: ['own.jsonl'], validation: ['unit.xml'] };
  expect(await collected([{ name: 'agent', files }], inputs, { workspace })).toMatchObject({
    files: ['agent/logs/run.txt', 'own.jsonl'],
    validation: ['unit.xml', 'agent/out/results'],
    problems: [],
  });
});

test.each([
  ['an unzipped file', { name: 'agent.jsonl', raw: guilty }, 'agent.jsonl/agent.jsonl'],
  ['no digest', { name: 'agent', digest: null }, 'agent/s.jsonl'],
  ['a name that looks like a glob', { name: 'agent [linux]' }, 'agent [linux]/s.jsonl'],
  ['a name that is a path', { name: '../agent' }, '.._agent/s.jsonl'],
  ['a name of dots', { name: '..' }, '._/s.jsonl'],
  ['the run of a fork that is being judged', { name: 'agent', fromFork: true }, 'agent/s.jsonl'],
])('%s is read', async (_, artifact, file) => {
  const found = await collected([{ files: { 's.jsonl': guilty }, ...artifact }], { artifacts: [artifact.name] });
  expect(found).toMatchObject({ files: [file], problems: [] });
});

test('every page is listed, and every artifact of one name is read once', async () => {
  const others = Array.from({ length: 120 }, (_, index) => ({ name: `build-${index}` }));
  const artifacts = [{ name: 'agent', files: { 's.jsonl': guilty } }, ...others, { ...good, name: 'agent' }];
  const { files, fake } = await collected(artifacts, { artifacts: ['agent', 'ag*'] });
  expect(files).toEqual(['agent (2)/s.jsonl', 'agent/s.jsonl']);
  expect(fake.requests.filter(({ status }) => status === 302)).toHaveLength(2);
});

test.each([
  ['expired', { expired: true }, /has expired.*These exist: "agent-good"/],
  ['too large', { size: 401 * 2 ** 20 }, /401 MB, and the limit is 400 MB/],
  ['changed on the way', { digest: `sha256:${'0'.repeat(64)}` }, /digest/],
  ['empty', { files: {} }, /holds no transcript/],
  ['of other files', { files: { 'a.txt': 'Hello' } }, /holds no transcript/],
  ['with an empty transcript', { files: { 's.jsonl': '' } }, /agent-bad\/s.jsonl.*empty/],
  ['cut short', { zip: makeZip({ 's.jsonl': guilty }).subarray(0, 200) }, /damaged/],
  ['with a name that climbs', { files: { '../../s.jsonl': guilty } }, /unsafe/],
  ['with a name that climbs by backslashes', { files: { '..\\..\\s.jsonl': guilty } }, /unsafe/],
  ['with two entries of one name', { zip: twice() }, /unsafe/],
  ['with only a link', { zip: zipWith(ATTRIBUTES, 0o120777 * 2 ** 16) }, /holds no transcript/],
  ['that unpacks to too much', { zip: zipWith(UNPACKED_SIZE, 3 * 2 ** 30) }, /3072 MB.*2048 MB/],
  ['that understates its size', { zip: zipWith(UNPACKED_SIZE, 10) }, /unsafe/],
  ['with too many entries', { zip: crowded() }, /10001 entries/],
])('an artifact %s is an error, not an absence, and the others are still read', async (_, bad, said) => {
  const { files, problems } = await collected([{ name: 'agent-bad', files: { 's.jsonl': guilty }, ...bad }, good]);
  expect(files).toEqual(['agent-good/s.jsonl']);
  expect(problems).toMatchObject([{ severity: 'error' }]);
  expect(problems[0].absent).toBeUndefined();
  expect(`${problems[0].file} ${problems[0].message}`).toMatch(said);
  expect(JSON.stringify(problems)).toContain('agent-bad');
});

test.each(['run', 'repository'])('a name that the %s lacks is absent, and shown beside those it has', async (from) => {
  const found = await collected([good], { artifacts: ['agnet', 'agent-good'], artifactsFrom: from });
  expect(found).toMatchObject({
    files: ['agent-good/s.jsonl'],
    problems: [{ absent: true, message: expect.stringMatching(/"agnet".*These exist: "agent-good"/) }],
  });
});

test('validation artifacts alone are not a pass', async () => {
  const { problems } = await collected([{ name: 'agent', files: { 'unit.xml': JUNIT } }]);
  expect(problems).toEqual([
    { severity: 'error', file: null, message: expect.stringContaining('no transcript'), absent: true },
  ]);
});

test('too many artifacts are refused', async () => {
  const temp = folderWith();
  await expect(collected(Array(101).fill({ name: 'agent' }), {}, { temp })).rejects.toThrow('the limit is 100');
  expect(readdirSync(temp)).toEqual([]);
});

test.each([
  ['agent-good', { fromFork: true }, false],
  ['agent-*', { fromFork: true }, false],
  ['agent-good', { fromFork: true, runId: 1 }, false],
  ['agent-good', { branch: 'other' }, true],
  ['agent-*', { branch: 'other' }, false],
  ['agent-*', { branch: 'feature' }, true],
  ['agent-*', { branch: 'main' }, true],
  ['agent-*', { branch: 'gh-readonly-queue/main/pr-1', runId: 1 }, true],
])('from the repository, %s of a run %j is taken: %s', async (name, run, taken) => {
  const { files } = await collected([{ ...good, runId: 7, ...run }], {
    artifacts: [name],
    artifactsFrom: 'repository',
  });
  expect(files).toEqual(taken ? ['agent-good/s.jsonl'] : []);
});

test('the job starts when the runner makes its folders, and is unknown without them', () => {
  const temp = folderWith();
  expect([jobStart(undefined), jobStart(temp)]).toEqual([null, null]);
  for (const name of ['_github_workflow', '_runner_file_commands']) mkdirSync(join(temp, name));
  utimesSync(join(temp, '_github_workflow'), 5000, 5000);
  expect(jobStart(temp)).toBe(5_000_000);
});

test.each([
  ['before', -3600, 0],
  ['during', 0, 1],
])('a session that ended %s this job: %i seconds on, %i judged', async (_, seconds, count) => {
  const [workspace, temp] = [folderWith(), folderWith({ '_github_workflow/event.json': '{}' })];
  const timestamp = new Date(Date.now() + seconds * 1000).toISOString();
  const lines = guilty.trim().split('\n');
  const session = lines.map((line) => JSON.stringify({ ...JSON.parse(line), cwd: workspace, timestamp })).join('\n');
  const home = folderWith({ '.claude/projects/app/s.jsonl': session });
  for (const name of Object.keys(process.env)) vi.stubEnv(name, undefined);
  vi.stubEnv('HOME', home);
  const { files, problems } = await collected([], { artifacts: [] }, { temp, workspace });
  expect(files).toHaveLength(count);
  expect(problems.filter(({ absent }) => absent)).toHaveLength(1 - count);
});
