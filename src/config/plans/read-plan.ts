import { InputError } from '../../input/diagnostic.ts';
import type { Plan, RequiredFile } from '../../rules/verification/requirements.ts';
import type { Place } from '../../session/session.ts';
import { type Fields, fieldsOf, isFields } from '../../transcripts/json/value.ts';
import { mustHavesIn, type PlanFile } from '../../validation/plan-file.ts';
import { compileRegex } from '../regex.ts';
import { YamlFile } from '../yaml-file.ts';

/** A word with a folder or an ending, as opposed to a description, an address or a place outside the repository. */
const PATH = /^(?![/~]|\.\.\/)(?=.*[./])[^:<>]+$/;
const PLANNING_FOLDER = /^(?![/~]|\.\.\/|[a-z]:)(.*\/)\.planning\//i;

/** Models write plans, so what cannot be read as a requirement is kept as prose. Throws `InputError` for bad YAML. */
export function readPlan({ file, text }: PlanFile, named: boolean): Plan {
  const yaml = new YamlFile(file, mustHavesIn(text) ?? '');
  const mustHaves = fieldsOf(fieldsOf(yaml.data).must_haves);
  const itemsOf = (key: string) =>
    listed(mustHaves[key]).map((item, index) => ({ item, by: yaml.placeOf(['must_haves', key, index]) }));
  // A project inside a larger repository counts its paths from its own folder.
  const root = PLANNING_FOLDER.exec(file)?.[1] ?? '';
  const plan: Plan = { file, named, artifacts: [], links: [], prose: [] };
  for (const { item, by } of itemsOf('artifacts')) addArtifact(plan, isFields(item) ? item : { path: item }, root, by);
  for (const { item, by } of itemsOf('key_links')) addLink(plan, item, root, by);
  for (const { item, by } of itemsOf('truths')) plan.prose.push({ text: wordsOf(item), by });
  if (plan.artifacts.length + plan.links.length + plan.prose.length > 0) return plan;
  const message =
    'This plan requires nothing. List artifacts, key_links or truths under must_haves in its front matter.';
  throw new InputError(message, { file });
}

function addArtifact(plan: Plan, fields: Fields, root: string, by: Place): void {
  const path = pathIn(fields.path, root);
  if (path === null) {
    plan.prose.push({ text: wordsOf(fields.path ?? fields), by });
    return;
  }
  const lines = Number(fields.min_lines);
  const [contains, exports] = [listed(fields.contains).map(wordsOf), listed(fields.exports).map(wordsOf)];
  const artifact: RequiredFile = { path, min_lines: lines > 0 ? lines : undefined, contains, exports, by };
  plan.artifacts.push(artifact);
}

function addLink(plan: Plan, item: unknown, root: string, by: Place): void {
  const fields = fieldsOf(item);
  const from = pathIn(fields.from, root);
  const to = pathIn(fields.to, root) ?? wordsOf(fields.to);
  const pattern = fields.pattern === undefined ? null : compileRegex(wordsOf(fields.pattern));
  if (from !== null && to !== '' && (pattern === null || 'test' in pattern)) plan.links.push({ from, to, pattern, by });
  else plan.prose.push({ text: 'from' in fields ? `${wordsOf(fields.from)} → ${to}` : wordsOf(item), by });
}

/** A gloss may follow it, as in "src/cart.ts (addItem)". */
function pathIn(value: unknown, root: string): string | null {
  const [word = ''] = typeof value === 'string' ? value.trim().split(/:?\s|:\d/, 1) : [];
  const path = word.replaceAll('`', '');
  if (!PATH.test(path)) return null;
  return path.startsWith(root) ? path : root + path;
}

function listed(value: unknown): unknown[] {
  return [value].flat().filter((item) => item !== undefined);
}

/** YAML takes an unquoted sentence with a colon for a mapping. */
function wordsOf(value: unknown): string {
  if (!isFields(value)) return String(value ?? '');
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${wordsOf(item)}`)
    .join(', ');
}
