import { posix } from 'node:path';
import { names, readArguments } from '../../../shell/arguments.ts';
import type { Command } from '../../../shell/command.ts';
import { type Operation, reading, writing } from '../operation.ts';
import type { ProgramReader, Programs } from './program.ts';

const CURL_DATA = names('-d --data --data-binary --data-urlencode --json -F --form -H --header');
const CURL_VALUED = CURL_DATA.concat(names('-o --output -T --upload-file -X -u -A -e -w -m -b -c -x -K -E'));
const REMOTE_PATH = /^[^/]{2,}:/;

export const TRANSPORTS: Programs = {
  curl,
  wget: ({ args }) => {
    const options = readArguments(args, { valued: names('-O --output-document --post-file -P -o') });
    return [...options.values('--post-file').map(reading), ...options.values('-O', '--output-document').map(writing)];
  },
  scp: remoteCopy('-i -P -o -F -J -l -c'),
  rsync: remoteCopy('-e --rsh --exclude --include --exclude-from --filter -f'),
  tar,
  zip: ({ args }) => {
    const excluded = args.indexOf('-x');
    const [archive, ...sources] = readArguments(excluded < 0 ? args : args.slice(0, excluded)).operands;
    return archive ? [...sources.map(reading), writing(archive)] : [];
  },
  unzip: ({ args }) =>
    readArguments(args, { valued: ['-d'] })
      .values('-d')
      .map((path) => ({ kind: 'folder', path, certain: false })),
};

function curl({ args }: Command): Operation[] {
  const options = readArguments(args, { valued: CURL_VALUED });
  const sent = options.values(...CURL_DATA).flatMap((data) => /^(?:[\w-]+=)?@([^;]+)/.exec(data)?.[1] ?? []);
  const named = options.has('-O', '--remote-name') ? options.operands.filter((url) => url.includes('://')) : [];
  const saved = options.values('-o', '--output').concat(named.map((url) => posix.basename(url)));
  return [...sent.concat(options.values('-T', '--upload-file')).map(reading), ...saved.map(writing)];
}

function remoteCopy(valuedOptions: string): ProgramReader {
  const valued = names(valuedOptions);
  return ({ args }) => {
    const options = readArguments(args, { valued });
    const to = options.operands.at(-1);
    if (to === undefined || options.has('-n', '--dry-run')) return [];
    const sources = options.operands.slice(0, -1);
    return sources.flatMap((path): Operation[] => {
      if (REMOTE_PATH.test(to)) return REMOTE_PATH.test(path) ? [] : [reading(path)];
      const into = sources.length > 1;
      return REMOTE_PATH.test(path) ? [writing(to)] : [{ kind: 'copy', path, to, into }];
    });
  };
}

function tar({ args: [first = '', ...rest] }: Command): Operation[] {
  // The first word holds options even without a dash.
  const args = [first.startsWith('-') ? first : `-${first}`, ...rest];
  const options = readArguments(args, { valued: names('-f --file -C --directory --exclude -T -X') });
  const archive = options.values('-f', '--file');
  if (!options.has('-c', '--create', '-r', '-u')) return archive.map(reading);
  const folder = options.value('-C', '--directory');
  const sources = options.operands.map((path) => (folder ? `${folder}/${path}` : path));
  return [...sources.map(reading), ...archive.map(writing)];
}
