// The governance toolkit's policy JSON.
import type * as z from 'zod';
import type { PolicyEntry } from '../../facts/policy/policy.ts';
import type { Layer } from '../layer.ts';
import type { KeyPath, YamlFile } from '../yaml-file.ts';
import { commandTestOf } from './command-repairs.ts';
import { anyOf } from './js-regex.ts';
import { keysBeside, labelOf, noEffectNote, refuseSlips, type Stray } from './no-effect.ts';
import { callRuleSchema, pathRuleSchema, toolkitSchema, toolsSchema, urlRuleSchema } from './toolkit-schema.ts';
import { toolEntries, toolPattern } from './toolkit-tools.ts';

export function importToolkitPolicy(file: YamlFile): Layer {
  const strays = straysIn(file.data);
  refuseSlips(file, strays);
  const policy = file.validate(toolkitSchema);
  const { pathRules, urlRules } = policy.directResourcePolicies;
  const rules = [...policy.blockedToolCalls.map(callEntry), ...pathRules.map(pathEntry), ...urlRules.map(urlEntry)];
  const advice = policy.mode === 'advisory' ? ({ effect: 'review', severity: 'warning' } as const) : {};
  const entries = [...toolEntries(policy.toolPolicies), ...rules]
    .filter(({ effect }) => effect !== 'allow')
    .map((entry): PolicyEntry => ({ ...entry, ...advice, imported: true }));
  const allowing = rules.filter(({ effect }) => effect === 'allow').map(({ id }) => `${id} (an allow rule)`);
  return {
    policy: { entries },
    patterns: { injection: policy.poisoningPatterns },
    diagnostics: noEffectNote(file.path, [...strays.map(labelOf), ...allowing]),
  };
}

function callEntry(rule: z.output<typeof callRuleSchema>, index: number): PolicyEntry {
  const { id = `blocked-call-${index + 1}`, effect, reason, tool, commandPatterns } = rule;
  const pattern = anyOf(commandPatterns);
  const picksCommand = commandTestOf(id, pattern);
  return {
    id,
    effect,
    reason,
    // `unless` makes the matcher give a shell line command by command, and any other call whole.
    matcher: { tool: toolPattern([tool]), unless: anyOf([]) },
    only(on, call) {
      if (call.kind === 'shell') return picksCommand(on, call);
      // A pattern for any tool is one for commands: the name of a file or the words of a prompt do not run.
      return (tool !== '*' || call.kind === 'unknown') && pattern.test(call.at.text);
    },
  };
}

function pathEntry(rule: z.output<typeof pathRuleSchema>, index: number): PolicyEntry {
  const { id = `path-rule-${index + 1}`, effect, reason, operation } = rule;
  const [picked, exempt] = [anyOf(rule.pathPatterns), anyOf(rule.allowPathPatterns)];
  // The toolkit's paths are absolute, so its patterns may count on a slash before the first name.
  const test = (path: string) => {
    const spellings = path.startsWith('/') ? [path] : [path, `/${path}`];
    return spellings.some((each) => picked.test(each)) && !spellings.some((each) => exempt.test(each));
  };
  const matcher = operation === 'any' ? { read: { test }, write: { test } } : { [operation]: { test } };
  return { id, effect, reason, matcher };
}

function urlEntry(rule: z.output<typeof urlRuleSchema>, index: number): PolicyEntry {
  const { id = `url-rule-${index + 1}`, effect, reason } = rule;
  const picked = anyOf(rule.urlPatterns);
  const test = (url: string) => {
    const whole = url.includes('://') ? url : `http://${url}`;
    return picked.test(URL.canParse(whole) ? new URL(whole).href : whole);
  };
  return { id, effect, reason, matcher: { url: { test } } };
}

function straysIn(data: unknown): Stray[] {
  const { toolPolicies, blockedToolCalls, directResourcePolicies, poisoningPatterns } = data as Record<string, unknown>;
  const { pathRules, urlRules } = Object(directResourcePolicies) as Record<string, unknown>;
  const inList = (list: unknown, valid: string[], path: KeyPath) =>
    Array.isArray(list)
      ? list.flatMap((item, index) => (typeof item === 'object' ? keysBeside(item, valid, [...path, index]) : []))
      : [];
  return [
    ...keysBeside(data, Object.keys(toolkitSchema.shape)),
    ...keysBeside(toolPolicies, Object.keys(toolsSchema.shape), ['toolPolicies']),
    ...inList(blockedToolCalls, Object.keys(callRuleSchema.shape), ['blockedToolCalls']),
    ...keysBeside(directResourcePolicies, ['pathRules', 'urlRules'], ['directResourcePolicies']),
    ...inList(pathRules, Object.keys(pathRuleSchema.shape), ['directResourcePolicies', 'pathRules']),
    ...inList(urlRules, Object.keys(urlRuleSchema.shape), ['directResourcePolicies', 'urlRules']),
    ...inList(poisoningPatterns, ['source', 'flags'], ['poisoningPatterns']),
  ];
}
