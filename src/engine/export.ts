import type { Config } from '../config/config.ts';
import { settingsOf } from '../config/rule-settings.ts';
import { type Facts, factsOf } from '../facts/facts.ts';
import { keyOf } from '../facts/wording/keys.ts';
import { HeapBudget } from '../input/heap-budget.ts';
import { encodeRecord } from '../records/format/encoding.ts';
import type { SessionRecord } from '../records/format/record.ts';
import { recordOf } from '../records/write-record.ts';
import type { AgentProfile, Proof } from '../rules/rule.ts';
import { RECORD_SUFFIX, type Session } from '../session/session.ts';
import { matchCases } from './cases/matching.ts';
import { EXCERPT_LENGTH, quoteOf } from './excerpt.ts';
import { overridesOf, planRules } from './rule-plan.ts';
import { VERSION } from './version.ts';

export interface Exported {
  /** Safe on every file system, and the same each time that the session is exported. */
  name: string;
  text: string;
}

export async function exportSession(session: Session, config: Config): Promise<Exported> {
  const facts = factsOf(session, config.facts);
  const agents = await config.profilesOf(facts);
  const record = recordOf(session, facts, {
    settings: config.facts,
    proofsOf: (asked) => proofsOf(asked, agents, config),
    quote: (text) => quoteOf(text, EXCERPT_LENGTH, config),
  });
  return { name: nameOf(record.session), text: encodeRecord(record, VERSION) };
}

/** What the errors and warnings would show. Rules that are off run too, as each may have a question about the words. */
function proofsOf(facts: Facts, agents: AgentProfile[], config: Config): Proof[] {
  // A record holds how each call would stand under any policy, which takes as much again.
  const budget = new HeapBudget('findings', 1 / 2);
  for (const rule of config.rules) {
    const outcome = rule.check?.(facts, settingsOf(rule, []).options, { agents, expectations: [] });
    budget.spend(outcome?.findings.length ?? 0, facts.session.files[0]);
  }
  const overrides = overridesOf(facts, config);
  return [null, ...matchCases(config.cases, facts).keys()].flatMap((testCase) =>
    planRules(config, testCase, overrides).flatMap(({ rule, options, levels }) => {
      const outcome = rule.check?.(facts, options, { agents, expectations: testCase?.expectations ?? [] });
      const findings = outcome?.findings.filter(({ kind }) => levels[kind] === 'error' || levels[kind] === 'warning');
      return findings?.flatMap(({ evidence }) => evidence) ?? [];
    }),
  );
}

function nameOf({ host, id }: SessionRecord['session']): string {
  const name = `${host}-${id}`;
  const safe = name.replace(/[^\w-]+/g, '-').slice(0, 80);
  return `${safe === name ? name : `${safe}-${keyOf(host, id)}`}${RECORD_SUFFIX}`;
}
