import { InputError } from '../../input/diagnostic.ts';
import { CONFIG_FLAG } from '../choice-flags.ts';
import { type Command, EXIT } from '../command.ts';
import { readArguments } from '../flags.ts';
import { projectConfig } from '../project.ts';
import { painterFor } from '../terminal/colour.ts';
import { print } from '../terminal/print.ts';
import { explainCommand } from './command-line.ts';
import { explainRule, listRules } from './rule.ts';

const FLAGS = {
  command: { value: 'line', help: "Show the policy's decision on each part of this shell line, which is not run." },
  ...CONFIG_FLAG,
  preset: { value: 'name', help: "recommended or strict, in place of the config's." },
} as const;

export const explain: Command = {
  name: 'explain',
  operands: '[rule]',
  summary: "Explain a rule or a finding, or the policy's decision on a command.",
  details:
    'Name a rule, or one of its findings as a report does: rule/type. With neither, the rules are listed. ' +
    "Severities and options are those in force under this project's config. The exit code is never 1.",
  flags: FLAGS,
  examples: [
    ['', "List the rules, the project's own too."],
    ['evidence/stale', 'Look up a finding from a report.'],
    ["--command 'npm test && git push --force'", 'See whether a command is allowed, needs approval or is denied.'],
  ],
  async run(args) {
    const { values, operands, fault } = readArguments(args, FLAGS);
    if (fault) throw fault;
    if (values.command !== undefined && operands.length > 0)
      throw new InputError(
        "Give a rule or --command, not both. Put the whole command in quotes: --command 'git push'.",
      );
    if (operands.length > 1) throw new InputError('Name one rule, or one finding as rule/type.');
    const config = await projectConfig({ config: values.config, preset: values.preset });
    const paint = painterFor(process.stdout);
    const [name] = operands;
    if (values.command !== undefined) print(explainCommand(values.command, config, paint));
    else print(name === undefined ? listRules(config, paint) : explainRule(name, config, paint));
    return EXIT.pass;
  },
};
