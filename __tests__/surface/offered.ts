// What the package in the current folder offers, as one line for each name. Nothing is read from src/.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse } from 'yaml';
import { cli, commandsInHelp, flagsInHelp } from '../support/cli.ts';

const read = (path) => readFileSync(path, 'utf8');
const load = (path) => import(pathToFileURL(resolve(path)).href);
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);
const labelled = (label, names) => names.map((name) => `${label} ${name}`);

export function action() {
  const { inputs, outputs } = parse(read('action.yml'));
  return [
    ...Object.entries(inputs).map(([name, input]) => `input ${name} = ${input.default ?? '(empty)'}`),
    ...labelled('output', Object.keys(outputs)),
  ];
}

export function commandLine() {
  const commands = commandsInHelp();
  const views = captured(cli(['inspect', '--help']).stdout, /^ {2}([a-z]+) {2,}[A-Z]/gm);
  const formats = /--format <name> +([a-z, ]+)\./.exec(cli(['check', '--help']).stdout)[1].split(', ');
  const flagsOf = (command) =>
    flagsInHelp(command).flatMap(({ names, takesValue }) => names.map((name) => (takesValue ? `${name} …` : name)));
  return [
    ...labelled('command', commands),
    ...commands.flatMap((command) => labelled(`flag ${command}`, flagsOf(command))),
    ...labelled('view', views),
    ...labelled('format', formats),
  ];
}

export function exitCodes() {
  const examples = { pass: 'clean.jsonl', fail: 'refused.json', error: 'absent.json' };
  return Object.entries(examples).map(
    ([verdict, name]) => `exit ${verdict} = ${cli(['check', join('examples/transcripts', name)]).status}`,
  );
}

/** The path of each key of a JSON Schema, and of each fixed value. `isRepeat` ends the walk at a key. */
function pathsIn(schema, isRepeat = (_path) => false) {
  function walk(node, path, entered) {
    if (typeof node !== 'object' || entered.includes(node)) return [];
    const within = (child, childPath = path) => walk(child, childPath, [...entered, node]);
    const keyed = (child, key) => {
      const childPath = path ? `${path}.${key}` : key;
      return [childPath, ...(isRepeat(childPath) ? [] : within(child, childPath))];
    };
    const target = node.$ref?.split('/').reduce((parent, key) => (key === '#' ? parent : parent[key]), schema);
    const parts = [target, node.items, node.anyOf, node.oneOf, node.allOf].flat();
    return [
      ...(node.enum ?? ('const' in node ? [node.const] : [])).map((value) => `${path} = ${value}`),
      ...parts.flatMap((part) => within(part)),
      ...Object.entries(node.properties ?? {}).flatMap(([key, child]) => keyed(child, key)),
      ...within(node.additionalProperties, `${path}.*`),
    ];
  }
  return walk(schema, '', []);
}

export function config() {
  // An agent's rules, and a rule's id with hyphens, take the same keys as `rules.<id>`. Every severity has the same values.
  const isRepeat = (path) => /^agents\.\*\.rules$|^rules\.\w+-[\w-]+$|^rules\.\w+\.severity\../.test(path);
  const paths = pathsIn(JSON.parse(read('schemas/config.schema.json')), isRepeat);
  const entries = parse(read('rules/policy.yml')).map(({ id }) => id);
  return [...labelled('config', paths), ...labelled('policy-entry', entries)];
}

export const reportFields = () => labelled('report', pathsIn(JSON.parse(read('schemas/report.schema.json'))));

const typesOf = (id, ...flags) =>
  captured(cli(['explain', id, ...flags]).stdout, /^ {2}(\w+)\S* +(?:error|warning|info|noted|off)\b/gm);

/** The engine throws on a type that a rule does not declare, and its own types do not compile unless `explain` lists them. */
export function rules() {
  const { stdout } = cli(['explain']);
  const ids = captured(stdout, /^ {2}(\w+) +(?:critical|on|noted|off) /gm);
  const ofRules = ids.flatMap((id) => typesOf(id).map((type) => `${id}/${type}`));
  return [...labelled('rule', ids), ...labelled('finding', [...ofRules, ...captured(stdout, /^ {2}(\w+\/\w+) /gm)])];
}

export function customRules(directory) {
  const step = { command: 'b' };
  const rule = { id: 'own', command: 'a', forbid: true, max: 1, requires_before: step, requires_after: step };
  const file = join(directory, 'custom-rules.json');
  writeFileSync(file, JSON.stringify({ custom_rules: [rule] }));
  return labelled('custom-finding', typesOf('own', '--config', file));
}

const bundled = () =>
  readdirSync('dist/chunks')
    .map((name) => read(join('dist/chunks', name)))
    .join('\n');

/** The alerts that stand for no finding. */
export const sarifRules = () => labelled('sarif-rule', captured(bundled(), /\bid: ?"(agent-governance\/\w+)"/g));

/** Our own. Those of the agents, the runner and the terminal are theirs to keep. */
export function variables() {
  return labelled('variable', captured(bundled(), /\b(AGENT_GOVERNANCE_[A-Z_]+|[A-Z_]*ENFORCEMENT_LEVEL)\b/g));
}

const toolLines = (label, name, parameters = {}) =>
  labelled(label, [name, ...Object.keys(parameters).map((parameter) => `${name}(${parameter})`)]);

export async function tools(directory) {
  const client = new Client({ name: 'surface', version: '1' });
  const args = [resolve('dist/cli.js'), 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: directory }));
  const served = await client.listTools().finally(() => client.close());
  const plugin = await (await load('dist/opencode.mjs')).AgentGovernance({ client: {}, directory });
  return [
    ...served.tools.flatMap(({ name, inputSchema }) => toolLines('mcp-tool', name, inputSchema.properties)),
    ...Object.entries(plugin.tool).flatMap(([name, tool]) => toolLines('plugin-tool', name, tool.args)),
  ];
}

export async function packageExports() {
  const { bin, exports } = JSON.parse(read('package.json'));
  const lines = [...labelled('bin', Object.keys(bin)), ...labelled('entry', Object.keys(exports))];
  for (const [entry, { default: code, types }] of Object.entries(exports).filter(([, target]) => target.types)) {
    // Node adds these to a CommonJS module.
    const values = Object.keys(await load(code)).filter((name) => !/^(default|module\.exports|__esModule)$/.test(name));
    const declared = captured(read(types), /^export (?:type )?\{([^}]*)\}/gm).flatMap((list) =>
      captured(list, /(\w+)\s*(?:,|$)/g),
    );
    lines.push(...labelled(`export ${entry}`, values), ...labelled(`type ${entry}`, declared));
  }
  const options = captured(read('dist/types/library/evaluate.d.ts'), /^ {4}(\w+)\??:/gm);
  return [...lines, ...labelled('evaluate-option', options)];
}
