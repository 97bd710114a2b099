import { names, readArguments } from '../../../shell/arguments.ts';
import { readFind } from '../../../shell/find.ts';
import { emptying, type Operation } from '../operation.ts';
import type { Programs } from './program.ts';

const TRANSFER_VALUED = names('-t --target-directory -S --suffix -m --mode -o -g');

export const FILE_MANAGERS: Programs = {
  rm: ({ args }) => {
    const options = readArguments(args);
    return deletions(options.operands, options.has('-r', '-R', '--recursive'));
  },
  'rmdir unlink': ({ args }) => deletions(readArguments(args).operands, false),
  'rimraf del-cli trash': ({ args }) => deletions(readArguments(args).operands, true),
  shred: ({ args }) => deletions(readArguments(args, { valued: names('-n -s') }).operands, false),
  find: ({ args }) => {
    if (!args.includes('-delete')) return [];
    const { paths, deletes } = readFind(args);
    // With no test to narrow it, it takes the whole tree.
    const narrowed = (path: string) => path.includes('/**/');
    return deletes ? paths.map((path) => ({ kind: 'delete', path, recursive: !narrowed(path) })) : [];
  },
  mkdir: ({ args }) => {
    const options = readArguments(args, { valued: ['-m'] });
    return options.operands.map((path) => ({ kind: 'folder', path, certain: !options.has('-p', '--parents') }));
  },
  'cp install': ({ args }) => transfers('copy', args),
  mv: ({ args }) => transfers('move', args),
  ln: ({ args }) => transfers('link', args),
};

export function deletions(paths: string[], recursive: boolean): Operation[] {
  return paths.map((path) => ({ kind: 'delete', path, recursive }));
}

export function transfers(kind: 'copy' | 'move' | 'link', args: string[]): Operation[] {
  const options = readArguments(args, { valued: TRANSFER_VALUED });
  const folder = options.value('-t', '--target-directory');
  const to = folder ?? options.operands.at(-1) ?? '';
  const sources = folder ? options.operands : options.operands.slice(0, -1);
  if (sources.length === 1 && sources[0] === '/dev/null' && !folder) return options.has('-n') ? [] : [emptying(to)];
  const several = folder !== undefined || sources.length > 1;
  return sources.map((path) => ({ kind, path, to, into: several || path.includes('*') }));
}
