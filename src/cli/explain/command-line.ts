import type { Config } from '../../config/config.ts';
import { projectRoot } from '../../config/project-root.ts';
import type { CallFact, Decision } from '../../facts/calls/call.ts';
import { type Facts, factsOf } from '../../facts/facts.ts';
import { type Match, matchesOf } from '../../facts/policy/match.ts';
import { trialSession } from '../../facts/policy/trial.ts';
import { InputError } from '../../input/diagnostic.ts';
import { ruleUrl } from '../../reporters/links.ts';
import { oneLine } from '../../reporters/log-text.ts';
import { RULES } from '../../rules/registry.ts';
import { redact } from '../../secrets/redact.ts';
import type { Command } from '../../shell/command.ts';
import { currentBranch } from '../git.ts';
import type { Paint } from '../terminal/colour.ts';
import { paragraphs, wrap } from '../terminal/layout.ts';
import { settingsIn, sourceOf } from './rule.ts';

/** From the mildest to the gravest. */
const EFFECTS = {
  allow: { style: 'green', meaning: 'the policy has no objection' },
  unknown: { style: 'yellow', meaning: 'the line could not be read in full, so check its quotes and brackets' },
  review: { style: 'yellow', meaning: 'a person must order or approve it first' },
  deny: { style: 'red', meaning: 'an agent may not run it, even with approval' },
} as const;

type Effect = keyof typeof EFFECTS;

/** What one entry of the policy says of one part of the line. */
type Ruling = Match & Pick<Decision, 'entry'> & { effect: Effect; severity?: string; reason?: string };

const MARGIN = 'unknown  '.length;

/** The line is only parsed, and goes through the same facts as a call in a transcript. */
export function explainCommand(line: string, config: Config, paint: Paint): string {
  const root = projectRoot();
  const where = { workspace: root.replaceAll('\\', '/'), branch: currentBranch(root) };
  const facts = factsOf(trialSession(line, where), config.facts);
  const call = facts.calls[0] as CallFact;
  if (call.analysed && call.commands.length === 0)
    throw new InputError("That line holds no command. Give one in quotes: --command 'git push'.");
  const safe = (text: string) => oneLine(redact(text, config.facts.patterns));
  const label = (effect: Effect) => paint(EFFECTS[effect].style, effect.padEnd(MARGIN));
  const rulings = [...call.decisions, ...allowances(call, config)];
  const parts = call.commands.flatMap((command) => {
    const own = rulings.filter(({ on }) => !on.command || on.command === command);
    const reasons = own.map((ruling) => ' '.repeat(MARGIN) + wrap(safe(describeRuling(ruling, command)), MARGIN));
    return [label(gravest(own.map(({ effect }) => effect))) + paint('bold', safe(command.text)), ...reasons];
  });
  const effect = gravest([call.analysed ? 'allow' : 'unknown', ...rulings.map((ruling) => ruling.effect)]);
  return paragraphs(
    parts.join('\n'),
    `Decision: ${paint(EFFECTS[effect].style, effect)}, ${EFFECTS[effect].meaning}.\nDecided under ${sourceOf(config)}.`,
    [...settingNotes(effect, config), ...customRuleNotes(facts, config)].map((note) => wrap(safe(note))).join('\n'),
    `Page: ${ruleUrl({}, 'policy')}`,
  );
}

/** Facts keep only objections. An `allow` entry is shown too, since it is why a built-in one was not applied. */
function allowances(call: CallFact, { facts: { policy } }: Config): Ruling[] {
  return policy.entries.flatMap(({ id, effect, matcher, reason }) =>
    effect === 'allow' && matcher
      ? matchesOf(matcher, call).map((match) => ({ ...match, entry: id, effect, reason }))
      : [],
  );
}

function gravest(effects: Effect[]): Effect {
  return (Object.keys(EFFECTS) as Effect[]).findLast((effect) => effects.includes(effect)) ?? 'allow';
}

function describeRuling({ entry, effect, severity, reason, subject, on }: Ruling, command: Command): string {
  const target = on.effect && subject !== command.text ? `, for ${subject}` : '';
  return `${entry} (${severity ? `${effect}, ${severity}` : effect}${target})${reason ? `: ${reason}` : ''}`;
}

/** The policy decides, and two rules enforce it. Their settings can ask for more than it does, or for less. */
function settingNotes(effect: Effect, config: Config): string[] {
  const enforcer = RULES.find(({ id }) => id === (effect === 'deny' ? 'policy' : 'approval_gate'));
  if (!enforcer) return [];
  const { enabled, options } = settingsIn(config, enforcer);
  if (effect === 'deny' || effect === 'review')
    return enabled ? [] : [`The rule ${enforcer.id} is off here, so this is not reported.`];
  const asksForAll = enabled && 'require' in options && options.require === 'all';
  return asksForAll ? ["It still needs a person's approval: approval_gate has require: all."] : [];
}

function customRuleNotes(facts: Facts, config: Config): string[] {
  return config.rules
    .filter((rule) => !RULES.includes(rule) && settingsIn(config, rule).enabled)
    .flatMap((rule) => {
      const [finding] = rule.check?.(facts, rule.defaults, { expectations: [], agents: [] }).findings ?? [];
      if (!finding) return [];
      const { kind } = finding;
      return `Run on its own, it gives the project's finding ${rule.id}/${kind}. ${rule.findings[kind]?.remedy}`;
    });
}
