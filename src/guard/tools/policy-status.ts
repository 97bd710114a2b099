import { placeOfLog } from '../../audit/place.ts';
import { readLog } from '../../audit/read-log.ts';
import type { Config } from '../../config/config.ts';
import { planRules } from '../../engine/rule-plan.ts';
import { nameOf } from '../../engine/sessions/summary.ts';
import { VERSION } from '../../engine/version.ts';
import { BUILT_IN_ENTRIES } from '../../facts/policy/built-in.ts';
import type { PolicyEffect } from '../../facts/policy/policy.ts';
import { InputError } from '../../input/diagnostic.ts';
import { displayPath, readText, statOf } from '../../input/files.ts';
import { evidence } from '../../rules/evidence.ts';
import { enforcementOf } from '../evidence/level.ts';
import type { LiveSession } from '../live.ts';
import { guardConfig } from '../settings.ts';
import { describeFault } from './tool.ts';

const MOST_ENTRIES = 40;

/** JSON, with the keys that scripts read. A policy that does not load is a status too, and the one most asked about. */
export async function policyStatus(live: LiveSession): Promise<string> {
  const policy = await guardConfig(live.workspace, live.env).then((config) => statusOf(config, live), faultOf);
  const status = { version: VERSION, mode: 'enforce', denyOnPolicyError: true, ...policy, ...logStatus(live) };
  return JSON.stringify(status, null, 2);
}

function faultOf(error: unknown): object {
  if (!(error instanceof InputError)) throw error;
  return { configuredPolicyError: describeFault(error) };
}

function statusOf(config: Config, { env }: LiveSession): object {
  const rules = planRules(config, null);
  const { level, complaint } = enforcementOf(
    rules.find(({ rule }) => rule.id === evidence.id),
    env,
  );
  return {
    source: nameOf(config.source),
    preset: config.preset,
    defaultEffect: config.facts.policy.default,
    deny: entriesWith('deny', config),
    review: entriesWith('review', config),
    allow: entriesWith('allow', config),
    rulesOff: config.rules.filter((each) => !rules.some(({ rule }) => rule === each)).map(({ id }) => id),
    enforcement: level ?? 'default',
    enforcementError: complaint ?? undefined,
  };
}

/** The project's own first. One without a matcher changes the built-in entry that has its id. */
function entriesWith(effect: PolicyEffect, { facts: { policy } }: Config): string[] {
  const changed = new Set(policy.entries.filter(({ matcher }) => !matcher).map(({ id }) => id));
  const entries = [...policy.entries, ...BUILT_IN_ENTRIES.filter(({ id }) => !changed.has(id))];
  const ids = [...new Set(entries.filter((entry) => entry.effect === effect).map(({ id }) => id))];
  const more = ids.length > MOST_ENTRIES ? [`and ${ids.length - MOST_ENTRIES} more`] : [];
  return [...ids.slice(0, MOST_ENTRIES).map(nameOf), ...more];
}

function logStatus({ workspace, env }: LiveSession): object {
  const { path } = placeOfLog(workspace, env);
  const auditPath = displayPath(path, workspace);
  const { entries, broken } = readLog(statOf(path)?.isFile() ? readText(path, auditPath) : '', auditPath);
  return { auditPath, auditEntries: entries, auditValid: broken === null };
}
