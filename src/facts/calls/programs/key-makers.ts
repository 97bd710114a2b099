import { names, readArguments } from '../../../shell/arguments.ts';
import { type Operation, reading } from '../operation.ts';
import type { Programs } from './program.ts';

const creating = (path: string): Operation => ({ kind: 'write', path, mode: 'create' });

/** A key that the session generated is its own, so reading it back discloses nobody's credential. */
export const KEY_MAKERS: Programs = {
  'ssh-keygen': ({ args }) => {
    const options = readArguments(args, { valued: names('-f -t -b -C -N -P -m -a -F -R') });
    const usesExistingKey = options.has(...names('-y -l -p -e -i -c -B -F -R -Y -s -L'));
    return usesExistingKey ? [] : options.values('-f').flatMap((path) => [creating(path), creating(`${path}.pub`)]);
  },
  openssl: ({ args }) => {
    const valuesOf = (option: RegExp) => args.filter((_, index) => option.test(args[index - 1] ?? ''));
    // To check a key or derive its public half shows nothing private, as with `ssh-keygen -y`.
    const isDiscreet = args.includes('-pubout') || (args.includes('-noout') && !args.includes('-text'));
    const read = isDiscreet ? [] : valuesOf(/^-in$/);
    return [...read.map(reading), ...valuesOf(/^-(?:key)?out$/).map(creating)];
  },
};
