import { resolve } from 'node:path';
import type { AgentConfig, Config } from '../../config/config.ts';
import { folderSource } from '../../config/folder-source.ts';
import { loadConfig } from '../../config/load.ts';
import type { ConfigSource } from '../../config/source.ts';
import { planRules } from '../../engine/rule-plan.ts';
import { InputError } from '../../input/diagnostic.ts';
import type { ConfigPlace } from '../workspace.ts';
import type { CallPolicy, Demands, LoadedPolicy, Texts } from './call-policy.ts';

/** `texts` is null where the result rests on more than those, such as on which files a glob finds. */
export async function compilePolicy({ root, path }: ConfigPlace): Promise<LoadedPolicy & { texts: Texts | null }> {
  const folder = folderSource(root);
  const texts: Texts = new Map();
  let hasSearched = false;
  const source: ConfigSource = {
    async read(name) {
      texts.set(resolve(root, name), null);
      const text = await folder.read(name);
      texts.set(resolve(root, name), text);
      return text;
    },
    find(glob) {
      hasSearched = true;
      return folder.find(glob);
    },
  };
  try {
    const policy = callPolicyOf(await loadConfig({ source, path, settingsOnly: true }));
    return { policy, files: [...texts.keys()], texts: hasSearched ? null : texts };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { policy: null, faults: error.diagnostics, files: [...texts.keys()], texts: null };
  }
}

function callPolicyOf(config: Config): CallPolicy {
  const { phrases: _, ...facts } = config.facts;
  const agents = Object.entries(config.agents).map(([name, agent]) => [name, demandsOf(config, agent)]);
  return { excerpts: config.excerpts, facts, demands: demandsOf(config), agents: Object.fromEntries(agents) };
}

function demandsOf(config: Config, agent?: AgentConfig): Demands {
  const plan = planRules(config, null, agent);
  const levels: Demands['levels'] = {};
  for (const settings of plan) {
    for (const [kind, level] of Object.entries(settings.levels))
      if (level === 'error' || level === 'warning') levels[`${settings.rule.id}/${kind}`] = level;
  }
  const approvals = plan.find(({ rule }) => rule.id === 'approval_gate')?.options ?? {};
  return {
    levels,
    requiresAll: 'require' in approvals && approvals.require === 'all',
    forbidden: config.customRules
      .filter(({ demands }) => demands.some(({ kind }) => kind === 'forbidden'))
      .map(({ id, matcher, message }) => ({ id, matcher, message })),
  };
}
