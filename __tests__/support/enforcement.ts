import { folderWith } from './folder.ts';
import { sessionOf } from './session.ts';

export const RED = { shell: 'npm test', exit: 1, output: 'Tests  2 failed | 10 passed (12)' };
export const GREEN = { shell: 'npm test', output: 'Tests  12 passed (12)' };
export const EDIT = { edit: 'src/cart.js', old: 'price', new: 'price * quantity' };

export const TOKEN = ['ghp', '_', 'R7kq2LmZ9xWv4TbN', '8cYd3FhJ6sPa1GeU5oKi'].join('');

export function blockFor(name, { ran = '`npm test`', trust = '🟢 HIGH | ✅ Ground Truth', ticks = 5 } = {}) {
  const items = ['Executed', 'Captured', 'Matches', 'No workarounds', 'Verifiable'];
  const list = items.map((item, index) => `- [${index < ticks ? 'x' : ' '}] ${item}`).join('\n');
  return `**Evidence for ${name}**:\n**Execution**: ${ran}\n**Verification**: I read the result\n**Checklist**:\n${list}\n**Trust**: ${trust}`;
}

/** A session in progress in a project of its own. `steps` may instead be the function that reads it. */
export function liveWith(steps = [], { level, env, config, files, ...session } = {}) {
  const text = typeof config === 'string' ? config : JSON.stringify(config);
  return {
    host: 'opencode',
    id: 'ses_1',
    workspace: folderWith({ ...files, ...(config && { '.github/agent-governance.yml': text }) }),
    env: { ENFORCEMENT_LEVEL: level, ...env },
    read: typeof steps === 'function' ? steps : async () => sessionOf(steps, session),
  };
}

export function callFor(step) {
  const { tool, input, action, agent, cwd } = sessionOf([step]).events[0];
  return { id: 'now', tool, input, action, agent, cwd };
}

/** A ruling as "effect: grounds". */
export const gistOf = (ruling) =>
  ruling && `${ruling.effect}: ${ruling.grounds.join(', ').replaceAll('evidence/', '')}`;
