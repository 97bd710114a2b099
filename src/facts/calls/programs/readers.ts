import { names, readArguments } from '../../../shell/arguments.ts';
import { reading } from '../operation.ts';
import type { ProgramReader, Programs } from './program.ts';

const isOption = (word: string) => word[0] === '-' && word !== '--';

/** Every operand is a file. */
function files(valuedOptions = ''): ProgramReader {
  const valued = names(valuedOptions);
  // A filter in a pipeline, such as `head -20`, names no file.
  return ({ args }) => (args.every(isOption) ? [] : readArguments(args, { valued }).operands.map(reading));
}

/** The first operand is a pattern or a script, unless one of `scriptOptions` gives that. */
function filesAfterScript(valuedOptions: string, scriptOptions: string): ProgramReader {
  const scripts = names(scriptOptions);
  const valued = names(valuedOptions).concat(scripts);
  const syntax = { valued };
  return ({ args }) => {
    // A filter in a pipeline, such as `grep ok`, names no file.
    if (args.length < 2) return [];
    const options = readArguments(args, syntax);
    if (options.has('--files')) return [];
    return options.operands.slice(options.has(...scripts) ? 0 : 1).map(reading);
  };
}

const CONTEXT = '-A -B -C -m --after-context --before-context --context --max-count';
const jqFiles = filesAfterScript('--indent', '-f --from-file');
const JQ_PAIRS = names('--arg --argjson --slurpfile --rawfile');

export const READERS: Programs = {
  'cat tac bat batcat less more zcat strings hexdump rev diff cmp comm paste column': files(),
  'head tail': files('-n -c --lines --bytes'),
  'nl od xxd': files('-b -w -s -v -l -c -A -t -N -j'),
  cut: files('-d -f -c -b'),
  sort: files('-k -t -o -S -T'),
  'uniq base64 base32': files('-w -b -o -f'),
  'source .': ({ args }) => args.slice(0, 1).map(reading),
  'grep egrep fgrep zgrep': filesAfterScript(
    `${CONTEXT} -d --include --exclude --exclude-dir`,
    '-e --regexp -f --file',
  ),
  'rg ag': filesAfterScript(
    `${CONTEXT} -g --glob --iglob -t --type -T --type-not -r --replace -M --max-columns --max-depth -j --color --sort
    --ignore-file`,
    '-e --regexp -f --file',
  ),
  'awk gawk mawk': filesAfterScript('-F -v -i', '-f'),
  jq: (command) => {
    const isPaired = (index: number) => [0, 1, 2].some((back) => JQ_PAIRS.includes(command.args[index - back] ?? ''));
    return jqFiles({ ...command, args: command.args.filter((_, index) => !isPaired(index)) });
  },
};
