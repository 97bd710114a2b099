// Starts a JavaScript action's `runs.main` the way the Actions runner does: a child process with a
// clean environment, a throwaway HOME, INPUT_* variables, an event file and the command files.
// `runs.pre` and `runs.post` are not run. Nothing is masked, so a test can
// see exactly what the action printed.
import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { parseCommands, parseOutputs } from './runner-files.ts';

const SUMMARY_LIMIT = 1024 * 1024;

/** GITHUB_SHA and GITHUB_REF per event. On most events neither is the pull request's head. */
function eventRefs(eventName, payload) {
  const pull = payload.pull_request;
  const branches = { GITHUB_HEAD_REF: pull?.head?.ref ?? '', GITHUB_BASE_REF: pull?.base?.ref ?? '' };
  let [sha, ref] = ['b'.repeat(40), `refs/heads/${payload.repository?.default_branch ?? 'main'}`];
  if (pull && eventName !== 'pull_request_target') [sha, ref] = ['c'.repeat(40), `refs/pull/${pull.number}/merge`];
  if (eventName === 'merge_group') [sha, ref] = [payload.merge_group?.head_sha, payload.merge_group?.head_ref];
  if (eventName === 'push') [sha, ref] = [payload.after ?? sha, payload.ref ?? ref];
  return { GITHUB_SHA: sha, GITHUB_REF: ref, GITHUB_REF_NAME: ref?.replace(/^refs\/[^/]+\//, ''), ...branches };
}

/** Like the runner, this does not enforce `required`. Unlike it, an undeclared input is an error. */
function inputVariables(declared, inputs, token, env) {
  const unknown = Object.keys(inputs).filter((name) => !Object.hasOwn(declared, name));
  if (unknown.length > 0) throw new Error(`Inputs not declared in action.yml: ${unknown.join(', ')}`);
  const evaluate = (_, expression) => {
    if (['github.token', 'secrets.GITHUB_TOKEN'].includes(expression)) return token;
    const value = /^(github|runner)\.\w+$/.test(expression)
      ? env[expression.replace('.', '_').toUpperCase()]
      : undefined;
    if (value === undefined) throw new Error(`Unsupported expression in an input: ${expression}`);
    return value;
  };
  return Object.fromEntries(
    Object.entries(declared).map(([name, spec]) => [
      `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`, // hyphens stay
      String(inputs[name] ?? spec?.default ?? '').replace(/\$\{\{\s*(.*?)\s*\}\}/g, evaluate),
    ]),
  );
}

function capture(command, args, options) {
  return new Promise((done, reject) => {
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'], killSignal: 'SIGKILL' });
    const logs = { stdout: '', stderr: '' };
    for (const name of Object.keys(logs))
      child[name].setEncoding('utf8').on('data', (text) => {
        logs[name] += text;
      });
    child.on('error', reject).on('close', (code, signal) => {
      if (signal) reject(new Error(`The action timed out or was killed (${signal})\n${logs.stdout}${logs.stderr}`));
      else done({ code, ...logs });
    });
  });
}

/** @returns {Promise<{code, stdout, stderr, outputs, summary, commands}>} */
export async function runAction({
  actionDir,
  workspace,
  eventName = 'pull_request',
  payload = {},
  inputs = {},
  apiUrl,
  env = {},
  token = 'dummy-token',
  nodePath = process.execPath,
  timeoutMs = 60_000,
}) {
  // Without this, a client library would fall back to the public API. Both are spellings of one address.
  if (!/^http:\/\/(?:127\.0\.0\.1|\[::FFFF:7F00:1\]):\d+(\/|$)/.test(env.GITHUB_API_URL ?? apiUrl ?? '')) {
    throw new Error('apiUrl must be an http://127.0.0.1:PORT address');
  }
  const manifest = parse(await readFile(join(actionDir, 'action.yml'), 'utf8'));
  if (!/^node\d+$/.test(manifest.runs?.using) || !manifest.runs.main) throw new Error('Not a JavaScript action');

  const scratch = await mkdtemp(join(tmpdir(), 'run-action-'));
  try {
    const at = (name) => join(scratch, name);
    for (const name of ['home', 'temp', 'workspace']) await mkdir(at(name));
    for (const name of ['output', 'summary', 'env', 'path', 'state']) await writeFile(at(name), '');
    await writeFile(at('event.json'), JSON.stringify(payload));
    const repository = payload.repository?.full_name ?? 'octo/demo';
    const variables = {
      PATH: [dirname(nodePath), '/usr/bin', '/bin'].join(delimiter),
      SystemRoot: process.env.SystemRoot,
      HOME: at('home'),
      USERPROFILE: at('home'),
      TMPDIR: at('temp'),
      RUNNER_TEMP: at('temp'),
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      RUNNER_OS: { darwin: 'macOS', win32: 'Windows' }[process.platform] ?? 'Linux',
      GITHUB_API_URL: apiUrl,
      GITHUB_GRAPHQL_URL: `${apiUrl}/graphql`,
      GITHUB_SERVER_URL: new URL(apiUrl).origin,
      GITHUB_REPOSITORY: repository,
      GITHUB_REPOSITORY_OWNER: repository.split('/')[0],
      GITHUB_ACTOR: payload.sender?.login ?? 'author',
      GITHUB_WORKFLOW: 'CI',
      GITHUB_JOB: 'test',
      GITHUB_ACTION: '__self',
      GITHUB_RUN_ID: '1',
      GITHUB_RUN_NUMBER: '1',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_EVENT_NAME: eventName,
      GITHUB_EVENT_PATH: at('event.json'),
      ...eventRefs(eventName, payload),
      GITHUB_WORKSPACE: resolve(workspace ?? at('workspace')),
      GITHUB_OUTPUT: at('output'),
      GITHUB_STEP_SUMMARY: at('summary'),
      GITHUB_ENV: at('env'),
      GITHUB_PATH: at('path'),
      GITHUB_STATE: at('state'),
      ...env,
    };
    const result = await capture(nodePath, [resolve(actionDir, manifest.runs.main)], {
      cwd: variables.GITHUB_WORKSPACE,
      env: { ...variables, ...inputVariables(manifest.inputs ?? {}, inputs, token, variables) },
      timeout: timeoutMs,
    });
    const summary = await readFile(at('summary'), 'utf8');
    if (Buffer.byteLength(summary) > SUMMARY_LIMIT)
      throw new Error('The job summary is over 1 MiB and would be dropped');
    const outputs = parseOutputs(await readFile(at('output'), 'utf8'));
    return { ...result, outputs, summary, commands: parseCommands(`${result.stdout}\n${result.stderr}`) };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
