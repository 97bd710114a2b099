// OpenCode as a plugin sees it: a client over stored messages, and the hooks, called as the real program calls them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AgentGovernance } from '../../dist/opencode.mjs';
import { folderWith } from './folder.ts';

export const CONFIG = '.github/agent-governance.yml';
export const MAIN = 'ses_main';

/** `sessions` holds exports by id, and may be changed at any time. */
export async function pluginIn(directory, sessions) {
  const [toasts, prompts] = [[], []];
  const missing = { error: { name: 'NotFoundError', data: { message: 'Session not found' } } };
  const giving = (pick) => async (request) =>
    sessions.has(request.path.id) ? { data: structuredClone(pick(sessions.get(request.path.id))) } : missing;
  const infos = () => [...sessions.values()].map(({ info }) => info);
  const client = {
    session: {
      get: giving(({ info }) => info),
      messages: giving(({ messages }) => messages),
      children: giving(({ info }) => infos().filter(({ parentID }) => parentID === info.id)),
      promptAsync: async ({ body }) => ({ data: prompts.push(body) }),
    },
    tui: { showToast: async ({ body }) => ({ data: toasts.push(body.message) }) },
    app: { log: async () => ({ data: true }) },
  };
  const hooks = await AgentGovernance({ client, directory });
  const logPath = join(directory, '.agent-governance/audit.jsonl');
  const lines = () => (existsSync(logPath) ? readFileSync(logPath, 'utf8').trim().split('\n') : []);
  return { hooks, client, toasts, prompts, logPath, log: () => lines().map((line) => JSON.parse(line)) };
}

/** A project with the plugin, and the steps of a session in it. */
export async function openCodeWith(config, files = {}) {
  const directory = folderWith({ '.git/HEAD': 'ref: refs/heads/work\n', [CONFIG]: config, ...files });
  const sessions = new Map([[MAIN, { info: { id: MAIN, directory }, messages: [] }]]);
  const plugin = await pluginIn(directory, sessions);
  const emit = (type, properties) => plugin.hooks.event({ event: { type, properties } });
  let clock = 0;

  async function add(sessionID, fields, part) {
    const info = { id: `msg_${++clock}`, sessionID, agent: 'build', time: { created: clock }, ...fields };
    const message = { info, parts: [{ id: `prt_${clock}`, ...part }] };
    sessions.get(sessionID).messages.push(message);
    await emit('message.updated', { info });
    return message;
  }
  const reply = (finish) => ({ role: 'assistant', finish, path: { cwd: directory } });

  async function person(text, { sessionID = MAIN, agent = 'build', synthetic = undefined } = {}) {
    const model = { providerID: 'acme', modelID: 'large' };
    const { info, parts } = await add(sessionID, { role: 'user', agent, model }, { type: 'text', text, synthetic });
    await plugin.hooks['chat.message']({ sessionID }, { message: info, parts });
    return parts;
  }

  /** `during` is what happens between the hooks: a dialog, or a subagent's work. */
  async function call(tool, args, options = {}) {
    const { sessionID = MAIN, agent = 'build', callID = `call_${clock}`, during = async () => {}, ...given } = options;
    const state = { status: 'running', input: args };
    await add(sessionID, { ...reply('tool-calls'), agent }, { type: 'tool', tool, callID, state });
    try {
      await plugin.hooks['tool.execute.before']({ tool, sessionID, callID }, { args });
    } catch ({ message }) {
      Object.assign(state, { status: 'error', error: message });
      return { ran: false, error: message };
    }
    await during(callID, state);
    const result = { ...(!given.content && { output: '' }), metadata: { exit: 0, ...state.metadata }, ...given };
    await plugin.hooks['tool.execute.after']({ tool, sessionID, callID, args }, result);
    Object.assign(state, { status: 'completed', ...result });
    return { ran: true, ...result };
  }

  function delegate(prompt, work) {
    const sessionID = `ses_child${clock}`;
    async function during(_, state) {
      sessions.set(sessionID, { info: { id: sessionID, parentID: MAIN, directory }, messages: [] });
      state.metadata = { sessionId: sessionID };
      await person(prompt, { sessionID, agent: 'general' });
      await work(sessionID);
    }
    return call('task', { prompt, subagent_type: 'general' }, { during });
  }

  return {
    ...plugin,
    directory,
    sessions,
    emit,
    person,
    call,
    delegate,
    run: (command, options = {}) => call('bash', { command }, options),
    say: (text, { sessionID = MAIN, ...fields } = {}) =>
      add(sessionID, { ...reply('stop'), ...fields }, { type: 'text', text }),
    idle: (sessionID = MAIN) => emit('session.idle', { sessionID }),
  };
}
