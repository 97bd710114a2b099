import type { Config } from '../../config/config.ts';
import { presentIdOf } from '../../config/former-rules.ts';
import { PRESETS } from '../../config/presets.ts';
import { type RuleSettings, settingsOf } from '../../config/rule-settings.ts';
import { GATE_FINDINGS, gateFindingsOf } from '../../engine/gate-findings.ts';
import { InputError } from '../../input/diagnostic.ts';
import type { Pattern } from '../../input/pattern.ts';
import { suggest } from '../../input/suggest.ts';
import { pageUrl, ruleUrl } from '../../reporters/links.ts';
import { oneLine } from '../../reporters/log-text.ts';
import { type Rule, ruleIdOf, typeOfKind } from '../../rules/rule.ts';
import type { Paint, Style } from '../terminal/colour.ts';
import { columns, paragraphs, wrap } from '../terminal/layout.ts';

const STYLES: Record<string, Style> = { error: 'red', critical: 'red', warning: 'yellow', off: 'dim', noted: 'dim' };

const STANDINGS = {
  critical: 'critical: an error fails the run, whatever the threshold',
  on: 'on: its errors and warnings lower the score',
  noted: 'noted: its findings are counted in one line, and cost nothing',
  off: 'off',
};

export function listRules(config: Config, paint: Paint): string {
  const rows = config.rules.map((rule) => [rule.id, standingOf(settingsIn(config, rule)), rule.question]);
  return paragraphs(
    paint('bold', `Rules under ${sourceOf(config)}`),
    columns(rows, painted(paint)),
    paint('bold', 'Findings of the gate itself'),
    columns(Object.entries(GATE_FINDINGS).map(([name, { when }]) => [name, when])),
    'Run "agent-governance explain <rule>" for its findings and options.',
  );
}

/** `typed` is a rule, or `rule/type`. */
export function explainRule(typed: string, config: Config, paint: Paint): string {
  const [name = '', ...rest] = typed.split('/');
  const type = ruleIdOf(rest.join('/'));
  const rule = ruleNamed(name, config);
  const ofGate = rule && !type ? [] : gateFindingsOf(rule?.id ?? ruleIdOf(name), type);
  if (ofGate.length > 0) {
    const findings = ofGate.map((each) => `${paint('bold', each.name)}: ${each.when}\nPage: ${pageUrl({}, each.page)}`);
    return paragraphs(...findings, "The gate itself reports this, and no rule's settings change it.");
  }
  if (!rule) throw unknownRule(name, config);
  const settings = settingsIn(config, rule);
  const options = Object.entries(settings.options).map(([key, value]) => [key, oneLine(shown(value))]);
  return paragraphs(
    `${paint('bold', rule.id)}: ${rule.question}`,
    wrap(`Under ${sourceOf(config)} it is ${STANDINGS[standingOf(settings)]}.${overridesNote(rule, config)}`),
    `${paint('bold', 'Findings, and how to satisfy each:')}\n${columns(findingRows(settings, type), painted(paint))}`,
    options.length > 0 && `${paint('bold', `Options, set under rules.${rule.id}:`)}\n${columns(options)}`,
    `Page: ${ruleUrl({}, rule.id)}`,
  );
}

export function sourceOf({ source, preset }: Config): string {
  return source === `preset:${preset}` ? `the ${preset} preset` : `${oneLine(source)} (${preset})`;
}

export function settingsIn({ preset, ruleLayers }: Config, rule: Rule): RuleSettings {
  return settingsOf(rule, [PRESETS[preset].rules, ...ruleLayers]);
}

function ruleNamed(name: string, { rules }: Config): Rule | undefined {
  return rules.find(({ id }) => id === ruleIdOf(name)) ?? rules.find(({ id }) => id === presentIdOf(name));
}

/** A type with no rule before it leads to the rules that have it. */
function unknownRule(name: string, { rules }: Config): InputError {
  const type = ruleIdOf(name);
  const findings = rules.flatMap((rule) => typesOf(rule).map((each) => `${rule.id}/${each}`));
  const owners = [...findings, ...Object.keys(GATE_FINDINGS)]
    .filter((finding) => finding.split('/').includes(type))
    .map((finding) => `"${finding}"`);
  const ids = rules.map(({ id }) => id);
  const fix = owners.length > 0 ? `Did you mean ${owners.join(' or ')}?` : suggest(name, ids);
  return new InputError(`Unknown rule "${name}". ${fix}`);
}

function findingsOf({ findings }: Rule): [string, Rule['findings'][string]][] {
  return Object.entries(findings).filter(([, { impossible }]) => !impossible);
}

function typesOf(rule: Rule): string[] {
  return [...new Set(findingsOf(rule).map(([kind]) => typeOfKind(kind)))];
}

function standingOf({ rule, enabled, critical, levels }: RuleSettings): keyof typeof STANDINGS {
  const all = findingsOf(rule).map(([kind]) => levels[kind]);
  if (!enabled || all.every((level) => level === 'off')) return 'off';
  if (all.includes('noted') && !all.includes('error') && !all.includes('warning')) return 'noted';
  return critical ? 'critical' : 'on';
}

function overridesNote({ id }: Rule, { agents }: Config): string {
  const names = Object.keys(agents).filter((name) => agents[name]?.ruleLayers?.some((layer) => layer[id]));
  return names.length > 0 ? ` These agents have settings of their own: ${oneLine(names.join(', '))}.` : '';
}

/** A remedy is not repeated for each circumstance of its type. */
function findingRows({ rule, levels, enabled }: RuleSettings, type: string): string[][] {
  const picked = findingsOf(rule).filter(([kind]) => ['', kind, typeOfKind(kind)].includes(type));
  if (picked.length === 0) throw new InputError(`${rule.id} has no finding "${type}". ${suggest(type, typesOf(rule))}`);
  return picked.map(([kind, { severity, remedy }], index) => {
    const [kindBefore = '', before] = picked[index - 1] ?? [];
    const isRepeat = typeOfKind(kindBefore) === typeOfKind(kind) && before?.remedy === remedy;
    return [kind, enabled ? (levels[kind] ?? severity) : 'off', isRepeat ? '' : oneLine(remedy)];
  });
}

function painted(paint: Paint): (cell: string, column: number) => string {
  return (cell, column) => {
    const style = column === 1 && STYLES[cell.trim()];
    return style ? paint(style, cell) : cell;
  };
}

/** As the config would give it, but with patterns in place of what they were compiled to. */
function shown(value: unknown): string {
  if (value === null || value === undefined) return 'not set';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  if (isPattern(value)) return value.source?.replaceAll('\n', ', ') ?? 'a pattern';
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${fields.map(([key, item]) => `${key}: ${shown(item)}`).join(', ')}}`;
}

function isPattern(value: object): value is Pattern {
  return 'test' in value && typeof value.test === 'function';
}
