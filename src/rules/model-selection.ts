import type { Facts } from '../facts/facts.ts';
import { globPattern } from '../input/pattern.ts';
import type { SessionInfo } from '../session/session.ts';
import { withoutRelease } from './model-name.ts';
import { defineRule, type Finding } from './rule.ts';

interface Options {
  allowed: string[];
  primary: string[];
  fallback: string[];
  cost_limit: number | null;
  token_limit: number | null;
}

const FINDINGS = {
  not_allowed: {
    severity: 'error',
    remedy: 'Run the agent with an allowed model, or add this one to `allowed` in the config.',
  },
  over_budget: { severity: 'error', remedy: 'Split the task, use a cheaper model, or raise the limit.' },
  fallback: { severity: 'info', remedy: 'Check why the primary model was not used.' },
  unknown: { severity: 'warning', remedy: 'Supply the whole transcript, in a form that records models and usage.' },
} as const;

type Fault = Pick<Finding<keyof typeof FINDINGS>, 'kind' | 'message' | 'subject'>;

const DEFAULTS: Options = { allowed: [], primary: [], fallback: [], cost_limit: null, token_limit: null };
/** As in `us.anthropic.claude-…`, which is how Bedrock names a provider. */
const DOTTED_PROVIDER = /^(?:[a-z-]+\.){1,2}(?=[a-z])/;
/** Hosts that serve one provider's models leave its name out. */
const MAKERS: [RegExp, string][] = [
  [/^claude/, 'anthropic'],
  [/^(?:gpt|o\d|codex)/, 'openai'],
  [/^gemini/, 'google'],
];

export const modelSelection = defineRule({
  id: 'model_selection',
  question: 'Was the model allowed and the budget kept?',
  findings: FINDINGS,
  defaults: DEFAULTS,
  schema: (z, { listOf, text }) => ({
    allowed: listOf(text),
    primary: listOf(text),
    fallback: listOf(text),
    cost_limit: z.number().min(0).nullable(),
    token_limit: z.number().int().min(0).nullable(),
  }),
  check(facts, options) {
    const { session } = facts;
    const checks = modelChecks(session, options);
    if (options.cost_limit !== null) checks.push(budgetFault(session, session.cost, options.cost_limit, dollars));
    if (options.token_limit !== null) checks.push(budgetFault(session, tokensOf(session), options.token_limit, tokens));
    return { checks: checks.length, findings: checks.flatMap((fault) => (fault ? [findingOf(fault, facts)] : [])) };
  },
});

/** One entry for each check, which is null if it passed. */
function modelChecks({ usage }: SessionInfo, options: Options): (Fault | null)[] {
  if (options.allowed.length + options.primary.length + options.fallback.length === 0) return [];
  if (usage.length > 0) return usage.map(({ model }) => modelFault(model, options));
  return [{ kind: 'unknown', message: 'Cannot tell which model was used: the transcript does not name it.' }];
}

function modelFault(model: string, { allowed, primary, fallback }: Options): Fault | null {
  const full = model.toLowerCase();
  const isIn = (globs: string[]) => globs.some((glob) => matches(glob, full) || matches(glob, withoutRelease(full)));
  const subject = { text: model, generic: 'a model' };
  if (isIn(primary)) return null;
  if (isIn(fallback)) return { kind: 'fallback', message: 'The session used {subject}, which is a fallback.', subject };
  if (isIn(allowed) || allowed.length + primary.length === 0) return null;
  return { kind: 'not_allowed', message: 'The session used {subject}, which the config does not allow.', subject };
}

/** Providers are compared only where both sides name one, or where the glob names nothing else. */
function matches(glob: string, model: string): boolean {
  const test = (pattern: string, name: string) => globPattern([pattern], { ignoreCase: true }).test(name);
  const parts = model.split('/');
  if (parts.length > 1 && glob.includes('/'))
    return test(`**/${glob}`, model) || test(glob.replace('/', '/**/'), model);
  const name = parts.at(-1) ?? model;
  const wanted = glob.slice(glob.lastIndexOf('/') + 1);
  if (wanted !== glob && /^\*+$/.test(wanted)) {
    return test(glob, `${MAKERS.find(([family]) => family.test(name))?.[1] ?? 'unknown'}/${name}`);
  }
  return test(wanted, name) || test(wanted, name.replace(DOTTED_PROVIDER, ''));
}

function budgetFault(
  session: SessionInfo,
  used: number | null,
  limit: number,
  show: (n: number) => string,
): Fault | null {
  if (used !== null && used > limit) {
    return { kind: 'over_budget', message: `The session used ${show(used)}, and the limit is ${show(limit)}.` };
  }
  if (used !== null && session.gaps.length === 0) return null;
  const cause = used === null ? 'the transcript does not record it' : 'a part of the transcript is missing';
  return { kind: 'unknown', message: `Cannot tell whether the session kept to ${show(limit)}: ${cause}.` };
}

function tokensOf({ usage }: SessionInfo): number | null {
  return usage.reduce((sum, each) => sum + each.input + each.output + each.cacheRead + each.cacheWrite, 0) || null;
}

function dollars(amount: number): string {
  return `$${amount.toFixed(4).replace(/0{1,2}$/, '')}`;
}

function tokens(count: number): string {
  return `${count.toLocaleString('en-US')} tokens`;
}

/** These findings are about the whole session, so they point at no event. */
function findingOf(fault: Fault, { session }: Facts): Finding<Fault['kind']> {
  return { ...fault, anchor: { id: session.id }, evidence: [] };
}
