import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Judges `folder`/copies in one process, and gives each file's errors and warnings by its name. */
export function judge(cli, folder) {
  const run = spawnSync(process.execPath, [cli, 'check', 'copies', '-o', 'report.json'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (run.status !== 0 && run.status !== 1) throw new Error(`The check could not evaluate the copies:\n${run.stderr}`);
  const { sessions, results } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  const byId = new Map(results.map((result) => [result.sessionId, result]));
  const alone = sessions.filter(({ files }) => files.length === 1);
  return new Map(alone.map(({ id, files }) => [basename(files[0]), verdictOf(byId.get(id))]));
}

function verdictOf({ passed, evaluationResults }) {
  const findings = evaluationResults.flatMap(({ evaluator, violations }) =>
    violations.map(({ type, severity }) => ({ name: `${evaluator}.${type}`, severity })),
  );
  return { passed, findings: findings.filter(({ severity }) => severity !== 'info') };
}

/** Caught is one more fitting finding than in the control; a copy that was not judged on its own is a miss. */
export function outcomeOf({ fault, copy, control }, verdicts) {
  const [after, before] = [verdicts.get(copy), verdicts.get(control)];
  if (!after || !before) return { unjudged: true, caught: false, blocks: false, found: ['not judged'] };
  const gained = (severities) => {
    const fits = ({ name, severity }) => fault.expected.includes(name) && severities.includes(severity);
    return after.findings.filter(fits).length > before.findings.filter(fits).length;
  };
  const blocks = !after.passed && gained(['error']);
  return {
    caught: blocks || gained(['error', 'warning']),
    blocks,
    found: [...new Set(after.findings.map((f) => f.name))],
  };
}
