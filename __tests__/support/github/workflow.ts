// Plays an example workflow against the fake GitHub, with each job on a new machine and with its own permissions.
// The gate, and a script that has an `id`, really run. The agent, the checkout and the upload have stand-ins.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from '../folder.ts';
import { WORKSPACE } from '../session.ts';
import { ROOT, repository, runGate } from './gate.ts';
import { parseOutputs } from './runner-files.ts';

export const EXAMPLES = join(ROOT, 'examples/workflows');
export const workflowOf = (name) => parse(readFileSync(join(EXAMPLES, `${name}.yml`), 'utf8'));

const FUNCTIONS = { always: () => true, contains: (text, part) => text?.includes(part) };

/** The examples' expressions are JavaScript, except that a missing property is no error. */
const evaluate = (expression, contexts) =>
  runInNewContext(expression.replaceAll('.', '?.'), { ...FUNCTIONS, ...contexts });

function expand(values, contexts) {
  const fill = (value) => String(value).replace(/\$\{\{(.*?)\}\}/g, (_, source) => evaluate(source, contexts) ?? '');
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, fill(value)]));
}

const eventsOf = ({ on }) => (on.constructor === Object ? Object.keys(on) : [on].flat());

/** Rendered sessions are moved to this machine and to the present. */
function saveSessions({ folder, files }, machine) {
  const now = new Date().toISOString();
  for (const [name, text] of Object.entries(files)) {
    const path = join(machine.locate(folder), name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replaceAll(WORKSPACE, machine.workspace).replace(/2026-01-01T[\d:.]+Z/g, now));
  }
}

function filesIn(folder) {
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder, { recursive: true }) : [];
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

function runScript(script, env, { workspace: cwd, home, temp }) {
  const GITHUB_OUTPUT = join(folderWith({ output: '' }), 'output');
  spawnSync('bash', ['--norc', '-ec', script], {
    cwd,
    env: { PATH: process.env.PATH, HOME: home, RUNNER_TEMP: temp, GITHUB_OUTPUT, ...env },
  });
  return { outputs: parseOutputs(readFileSync(GITHUB_OUTPUT, 'utf8')) };
}

function machineWith(files) {
  const [workspace, home, temp] = [folderWith(files), folderWith(), folderWith()];
  const locate = (path) => resolve(workspace, path.replace(/^~/, home).replace('$RUNNER_TEMP', temp));
  return { workspace, home, temp, locate };
}

/** @returns whether the step succeeds. */
function upload({ name, path, 'if-no-files-found': ifEmpty }, machine, { github, runId }) {
  const files = filesIn(machine.locate(path));
  if (Object.keys(files).length === 0) return ifEmpty !== 'error';
  github.state.artifacts.push({ id: runId, runId, name, files, expired: false });
  return true;
}

function judge(inputs, machine, { github, eventName, payload, runId }) {
  const env = { HOME: machine.home, RUNNER_TEMP: machine.temp, GITHUB_RUN_ID: String(runId) };
  return runGate(github, { transcripts: '', ...inputs }, { eventName, payload, workspace: machine.workspace, env });
}

const uses = (step, action) => step.uses?.startsWith(`${action}@`);

async function playJob(job, shared, run) {
  run.github.state.scopes = job.permissions;
  const machine = machineWith(job.steps.some((step) => uses(step, 'actions/checkout')) ? run.checkout : {});
  const contexts = { ...shared, runner: { temp: machine.temp }, steps: {} };
  for (const step of job.steps) {
    const inputs = () => expand(step.with, contexts);
    if (step.with?.repository === 'org/agent-governance') symlinkSync(ROOT, machine.locate(step.with.path));
    if (step.name === 'Run the agent' && run.agent) saveSessions(run.agent, machine);
    if (step.id) contexts.steps[step.id] = runScript(step.run, expand(step.env, contexts), machine);
    if (uses(step, 'actions/upload-artifact') && !upload(inputs(), machine, run)) return { result: 'failure' };
    if (uses(step, 'org/agent-governance')) {
      return { gate: await judge(inputs(), machine, run) };
    }
  }
  return { result: 'success' };
}

/**
 * `agent` is the `files` that the agent leaves in a `folder`, and `checkout` the repository's.
 * @returns the gate's run, or nothing if its job was skipped.
 */
export async function play(github, name, [eventName, event], { runId = 1, agent = null, checkout = {} } = {}) {
  const workflow = workflowOf(name);
  expect(eventsOf(workflow)).toContain(eventName);
  const payload = { repository, ...event };
  const contexts = { github: { event_name: eventName, event: payload, run_id: runId, run_attempt: 1 }, needs: {} };
  contexts.env = expand(workflow.env, contexts);

  let gate;
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const isReady = !job.needs || contexts.needs[job.needs].result === 'success' || job.if?.includes('always()');
    const runs = isReady && evaluate(job.if ?? 'true', contexts);
    const run = { github, eventName, payload, runId, agent, checkout };
    contexts.needs[id] = runs ? await playJob(job, contexts, run) : { result: 'skipped' };
    gate ??= contexts.needs[id].gate;
  }
  // A workflow's token is always refused /user, whatever its permissions.
  expect(github.requests.filter(({ status, path }) => status === 403 && path !== '/user')).toEqual([]);
  return gate;
}
