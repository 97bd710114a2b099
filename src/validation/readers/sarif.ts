import { type Fields, fieldsOf, numberOf, objectsOf, stringOf, textOf } from '../../transcripts/json/value.ts';
import { type Problem, problemOf } from '../artifact.ts';
import { documentOf, recordsOf } from '../json.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

const LEVELS = ['error', 'warning', 'note', 'none'];
/** A claim that lint passes says nothing of a security scanner's results. */
const LINTER = /lint|ruff|clippy|biome|rubocop|flake8|checkstyle|detekt|shellcheck|staticcheck|\bpmd\b/i;

export const sarif: ArtifactReader = {
  kind: 'sarif',
  title: 'SARIF log',
  recognises: ({ keys, text }) =>
    ['runs.tool', 'runs.results.ruleId'].some((key) => keys.has(key)) ||
    (keys.has('$schema') && !keys.has('properties.runs') && /"\$schema"\s*:\s*"[^"]{0,200}sarif/i.test(text)) ||
    (keys.has('runs') && /"version"\s*:\s*"2\.1\.0"/.test(text)),
  read(text) {
    const runs = recordsOf(fieldsOf(documentOf(text)).runs, '"runs"');
    const isLint = runs.every((run) => LINTER.test(toolOf(run)));
    return {
      // A run with no list of results, as opposed to an empty one, analysed nothing.
      checks: runs.filter(({ results }) => Array.isArray(results)).length,
      problems: runs.flatMap((run) => [...failedInvocations(run), ...errorsOf(run)]),
      records: isLint ? 'lint' : undefined,
    };
  },
};

function toolOf(run: Fields): string {
  return textOf(fieldsOf(fieldsOf(run.tool).driver).name) || 'The tool';
}

function failedInvocations(run: Fields): Problem[] {
  return objectsOf(run.invocations)
    .filter(({ executionSuccessful }) => executionSuccessful === false)
    .map(({ toolExecutionNotifications }) => {
      const [notification] = objectsOf(toolExecutionNotifications);
      return problemOf('failure', `${toolOf(run)} did not finish`, null, textOf(fieldsOf(notification?.message).text));
    });
}

function errorsOf(run: Fields): Problem[] {
  const ruleOf = createRuleFinder(run);
  const overrides = overriddenLevels(run, ruleOf);
  return recordsOf(run.results ?? [], '"results"').flatMap((result) => {
    const reference = { id: result.ruleId, index: result.ruleIndex, ...fieldsOf(result.rule) };
    const rule = ruleOf(reference);
    const id = textOf(rule?.id ?? reference.id);
    const byRule = overrides.get(id) ?? fieldsOf(rule?.defaultConfiguration).level ?? 'warning';
    const level = textOf(result.level ?? ((result.kind ?? 'fail') === 'fail' ? byRule : 'none')).toLowerCase();
    if (!LEVELS.includes(level)) throw new Malformed(`a result's level is none of ${LEVELS.join(', ')}`);
    if (level !== 'error' || result.baselineState === 'absent' || isSuppressed(result)) return [];
    const source = sourceOf(result);
    return [{ ...problemOf('failure', id || toolOf(run), null, detailOf(result, source)), source }];
  });
}

type RuleFinder = (reference: Fields) => Fields | undefined;

/** A rule is named by its place in the driver or in an extension, or by an id that may have further parts. */
function createRuleFinder(run: Fields): RuleFinder {
  const tool = fieldsOf(run.tool);
  const driver = objectsOf(fieldsOf(tool.driver).rules);
  const extensions = objectsOf(tool.extensions).map(({ rules }) => objectsOf(rules));
  const byId = new Map([...extensions.flat(), ...driver].map((rule) => [stringOf(rule.id), rule]));
  return ({ id, index, toolComponent }) => {
    const rules = toolComponent ? extensions[numberOf(fieldsOf(toolComponent).index) ?? -1] : driver;
    return rules?.[numberOf(index) ?? -1] ?? byId.get(textOf(id)) ?? byId.get(textOf(id).replace(/\/[^/]*$/, ''));
  };
}

function overriddenLevels(run: Fields, ruleOf: RuleFinder): Map<string, unknown> {
  const overrides = objectsOf(run.invocations).flatMap((call) => objectsOf(call.ruleConfigurationOverrides));
  return new Map(
    overrides.map(({ descriptor, configuration }) => {
      const reference = fieldsOf(descriptor);
      return [textOf((ruleOf(reference) ?? reference).id), fieldsOf(configuration).level];
    }),
  );
}

function isSuppressed(result: Fields): boolean {
  const suppressions = objectsOf(result.suppressions);
  return suppressions.length > 0 && suppressions.every(({ status }) => (status ?? 'accepted') === 'accepted');
}

function sourceOf({ locations }: Fields): Problem['source'] {
  const { artifactLocation, region } = fieldsOf(objectsOf(locations)[0]?.physicalLocation);
  const path = textOf(fieldsOf(artifactLocation).uri);
  return path ? { path, line: numberOf(fieldsOf(region).startLine) ?? null } : undefined;
}

function detailOf({ message }: Fields, source: Problem['source']): string {
  const place = [source?.path, source?.line].filter(Boolean).join(':');
  return [textOf(fieldsOf(message).text), place && `(${place})`].join(' ').trim();
}
