import { names, readArguments } from '../../../shell/arguments.ts';
import type { Command } from '../../../shell/command.ts';
import { readPatch } from '../../../shell/patch.ts';
import { emptying, type Operation, operationsOfChange, reading, writing } from '../operation.ts';
import type { Programs } from './program.ts';
import { textOfEdit } from './substitutions.ts';

const SED = { valued: names('-e --expression -f --file'), attached: ['-i'] };
const PERL = { valued: names('-e -E'), attached: names('-i -M -I -F') };
const YQ = { valued: names('-o --output-format -p --input-format -I --indent') };
const YQ_SUBCOMMANDS = names('e eval ea eval-all');
const DELETES_ALL = /^(?:1,\$ ?)?d$/;

export const EDITORS: Programs = {
  'sed gsed': sed,
  perl: ({ args }) => {
    const options = readArguments(args, PERL);
    const scripts = options.values('-e', '-E');
    if (scripts.length === 0) return [];
    return options.has('-i') ? edits(options.operands, scripts) : options.operands.map(reading);
  },
  'tee sponge': ({ args, stdin, redirects }) => {
    const options = readArguments(args);
    const isFedNothing = redirects.some(({ mode, target }) => mode === 'read' && target === '/dev/null');
    const mode = options.has('-a', '--append') ? 'append' : 'write';
    return options.operands.map((path) => ({
      kind: 'write',
      path,
      mode,
      added: isFedNothing ? '' : (stdin ?? undefined),
    }));
  },
  touch: ({ args }) => readArguments(args, { valued: names('-d -t -r') }).operands.map(writing),
  truncate: ({ args }) => {
    const options = readArguments(args, { valued: names('-s --size -r') });
    return edits(options.operands, options.value('-s', '--size') === '0' ? ['d'] : []);
  },
  dd: ({ args }) => {
    const empties = args.includes('if=/dev/null') && !args.some((arg) => /seek=|notrunc/.test(arg));
    return [
      ...operandsAfter('if=', args).map(reading),
      ...operandsAfter('of=', args).map(empties ? emptying : writing),
    ];
  },
  'apply_patch applypatch': ({ args, stdin }) => patched(stdin ?? args[0] ?? ''),
  patch,
  yq,
};

function sed({ args }: Command): Operation[] {
  // On macOS the backup suffix is a word of its own, and usually empty.
  const words = args.filter((word, index) => !(args[index - 1] === '-i' && /^(?:\.\w+)?$/.test(word)));
  const options = readArguments(words, SED);
  const given = options.has(...SED.valued);
  const paths = options.operands.slice(given ? 0 : 1);
  if (!options.has('-i', '--in-place')) return paths.map(reading);
  return edits(paths, given ? options.values('-e', '--expression') : options.operands.slice(0, 1));
}

function yq({ args }: Command): Operation[] {
  const options = readArguments(args, YQ);
  const operands = options.operands.filter((word, index) => index > 0 || !YQ_SUBCOMMANDS.includes(word));
  const paths = operands.slice(1);
  return options.has('-i', '--inplace', '--in-place') ? edits(paths, []) : paths.map(reading);
}

function edits(paths: string[], scripts: string[]): Operation[] {
  const script = scripts.join('\n');
  if (DELETES_ALL.test(script)) return paths.map((path) => ({ kind: 'write', path, mode: 'overwrite', added: '' }));
  const text = textOfEdit(script);
  return paths.map((path) => ({ kind: 'write', path, mode: 'update', ...text }));
}

function operandsAfter(key: string, args: string[]): string[] {
  return args.filter((arg) => arg.startsWith(key)).map((arg) => arg.slice(key.length));
}

function patch({ args, stdin }: Command): Operation[] {
  const options = readArguments(args, { valued: names('-p -i --input -d -o -F') });
  if (options.has('--dry-run', '--check', '-C')) return [];
  const [target] = options.operands;
  const changes = readPatch(stdin ?? '');
  if (target === undefined) return changes.flatMap(operationsOfChange);
  return operationsOfChange({ ...changes[0], path: target, operation: 'update' });
}

export function patched(text: string): Operation[] {
  return readPatch(text).flatMap(operationsOfChange);
}
