import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { YamlFile } from '../config/yaml-file.ts';
import { attempt, type Diagnostic } from '../input/diagnostic.ts';
import { reading, readText, statOf } from '../input/files.ts';
import { parseLine } from '../shell/parse-line.ts';
import { fieldsOf } from '../transcripts/json/value.ts';
import { type Agent, agentsWhere } from './agents.ts';

export const WORKFLOWS = '.github/workflows';

const GATE_ACTION = /^[\w.-]+\/agent-governance@/i;
const EXPRESSION = /\$\{\{[^{}]*\}\}/g;

/** A job of one of the repository's own workflows. */
export interface Job {
  file: string;
  id: string;
  agents: Agent[];
  runsGate: boolean;
  /** What stands before the dash of each step. */
  indent: string;
  /** Its own or its workflow's: by scope, or a word such as `write-all`. Undefined leaves them to the repository. */
  permissions: unknown;
}

/** A file that is not valid YAML is passed over, with a diagnostic. */
export function readJobs(root: string, diagnostics: Diagnostic[]): Job[] {
  const folder = join(root, WORKFLOWS);
  if (!statOf(folder)?.isDirectory()) return [];
  return reading(WORKFLOWS, () => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && /\.ya?ml$/i.test(entry.name))
    .map(({ name }) => `${WORKFLOWS}/${name}`)
    .sort()
    .flatMap((file) => attempt(diagnostics, () => jobsIn(file, readText(join(root, file), file))) ?? []);
}

function jobsIn(file: string, text: string): Job[] {
  const yaml = new YamlFile(file, text);
  const workflow = fieldsOf(yaml.data);
  const lines = text.split(/\r\n?|\n/);
  return Object.entries(fieldsOf(workflow.jobs)).map(([id, job]) => {
    const { steps, permissions = workflow.permissions } = fieldsOf(job);
    const all = Array.isArray(steps) ? steps.map(fieldsOf) : [];
    const firstStep = lines[yaml.placeOf(['jobs', id, 'steps', 0]).line - 1] ?? '';
    return {
      file,
      id,
      agents: agentsRunBy(all),
      runsGate: all.some(({ uses }) => GATE_ACTION.test(String(uses))),
      indent: /^ *(?=-)/.exec(firstStep)?.[0] ?? ' '.repeat(6),
      permissions,
    };
  });
}

function agentsRunBy(steps: Record<string, unknown>[]): Agent[] {
  const commands = steps.flatMap(({ run }) => (typeof run === 'string' ? commandsOf(run) : []));
  return agentsWhere(
    ({ action, programs, args }) =>
      steps.some(({ uses }) => action?.test(String(uses))) ||
      commands.some(({ program, options }) => programs.includes(program) && args.some((arg) => options.includes(arg))),
  );
}

function commandsOf(script: string): { program: string; options: string[] }[] {
  const { commands } = parseLine(script.replace(EXPRESSION, 'value'), { dialect: 'posix', cwd: null, workspace: null });
  return commands.map(({ program, args }) => ({ program, options: args.map((arg) => arg.split('=')[0] ?? arg) }));
}
