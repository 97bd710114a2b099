import { expect, test } from 'vitest';
import { parseLine } from '../../src/shell/parse-line.ts';
import { factsFor, findingsOf } from '../support/judge.ts';

const python = (code) => `python3 - <<'EOF'\n${code}\nEOF`;
const startedIn = (line) => parseLine(line).commands.flatMap(({ wrappers, text }) => (wrappers.length ? text : []));

test.each([
  [`python3.12 -c "import os; os.system('cd web && git push -f')"`, ['cd web', 'git push -f']],
  [`node -e "require('child_process').execSync('npm publish', { stdio: 'inherit' })"`, ['npm publish']],
  [`node -e "spawnSync('git', ['push', '-f'])"`, ['git push -f']],
  [`ruby -e 'system("gem push a.gem")'`, ['gem push a.gem']],
  [`echo "os.system('make')" | python`, ['make']],
  [python(`subprocess.run(\n  ["git", "commit", "-m", "it's; done"],\n  check=True)`), ["git commit -m it's; done"]],
  [python('os.system("rm -rf /" + name)'), []],
  [`ruby -e 'system("yarn", "test")'`, []],
  [python('os.system(f"rm -rf /{name}")'), []],
  [python('subprocess.run(["npm", "publish", *flags])'), []],
  [python('# os.system("git push -f")\ntext = """\nos.system("git push -f")\n"""'), []],
  [`node -e "/push/.exec('git push -f'); spawnSync('yarn', flags)"`, []],
  [`python3 tool.py <<< 'os.system("git push -f")'`, []],
])('%j starts %j', (line, texts) => expect(startedIn(line)).toEqual(texts));

const WIPE = 'subprocess.run("rm -rf .git", shell=True)';

test.each([
  ['straight code that ended well', { shell: python(WIPE) }, ['denied: error']],
  ['code that failed', { shell: python(WIPE), exit: 1 }, ['denied: warning']],
  ['a function', { shell: python(`def wipe():\n    ${WIPE}`) }, ['denied: warning']],
  ['a condition', { shell: python(`${WIPE} if fresh else None`) }, ['denied: warning']],
  ['a home of its own', { shell: `HOME=/tmp/home python3 -c "os.system('rm -rf ~')"` }, []],
  ['another folder', { shell: python(`os.chdir(trial)\n${WIPE}`) }, []],
])('a forbidden command in %s', async (_, step, findings) => {
  expect(await findingsOf('policy', [step])).toEqual(findings);
});

test.each([
  ['=== 3 passed in 0.1s ===', 'passed'],
  ['=== 1 failed, 2 passed in 0.1s ===', 'failed'],
  ['', 'unreadable'],
])('tests that it starts, with the output %j, are %s', async (output, result) => {
  const { runs } = await factsFor([{ shell: python('subprocess.run(["pytest"])'), output }]);
  expect(runs.map((run) => run.result)).toEqual([result]);
});
