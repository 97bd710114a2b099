import { names } from './arguments.ts';

/** A program whose job is to run the command that follows it. */
export interface Wrapper {
  /** Its options that take a value. */
  valued: string[];
  /** Options with which it runs nothing. */
  inert: string[];
  /** Options that give the command's directory, and those that give it as one script. */
  directory: string[];
  script: string[];
  /** How many operands stand before the command: a duration, a host, an image. */
  skip: number;
  /** The command starts only after `--`. */
  needsDashes: boolean;
  /** Options after which the command starts, where only they start one. */
  openers: string[];
  /** Its operands are joined and given to a shell. */
  joins: boolean;
  /** The command is named as a package, perhaps with a version. */
  packaged: boolean;
  remote: boolean;
}

type Lists = Partial<Record<'valued' | 'inert' | 'directory' | 'script' | 'openers', string>>;

function wrapper({
  valued = '',
  inert = '',
  directory = '',
  script = '',
  openers,
  ...rest
}: Lists & Partial<Omit<Wrapper, keyof Lists>> = {}): Wrapper {
  return {
    skip: 0,
    needsDashes: false,
    joins: false,
    packaged: false,
    remote: false,
    ...rest,
    valued: names(`${valued} ${directory} ${script}`),
    inert: names(`--help --version ${inert}`),
    directory: names(directory),
    script: names(script),
    openers: openers ? names(openers) : [],
  };
}

const PLAIN = wrapper();
const AFTER_DASHES = wrapper({ needsDashes: true });
const NODE_PACKAGE = wrapper({
  valued: '-p --package -w --workspace -F --filter --registry --cache',
  directory: '-C --dir --prefix --cwd',
  script: '-c --call',
  packaged: true,
});
const UV = wrapper({
  valued: `--with --with-editable --with-requirements --from --spec -p --python --extra --group --only-group --no-group
    --package --project --env-file --index --index-url`,
  directory: '--directory',
  packaged: true,
});
const CONDA = wrapper({ valued: '-n --name -p --prefix', directory: '--cwd' });
const CONTAINER = wrapper({
  valued: `-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --net --platform
    --entrypoint -m --memory --cpus -l --label --add-host --cap-add --cap-drop --device --gpus -h --hostname --pull
    --restart --security-opt --shm-size --tmpfs --ulimit --index -f --file --project-name --profile`,
  skip: 1,
  remote: true,
});

/** By program, or by program and subcommand. The names in one key share an entry. */
const TABLE: Record<string, Wrapper> = {
  'sudo, doas': wrapper({
    valued: '-u --user -g --group -p -h -C -r -t -T -U',
    inert: '-l -v -e',
    directory: '-D --chdir',
  }),
  env: wrapper({ valued: '-u --unset', directory: '-C --chdir', script: '-S --split-string' }),
  'time, gtime': wrapper({ valued: '-f --format -o --output' }),
  'timeout, gtimeout': wrapper({ valued: '-s --signal -k --kill-after', skip: 1 }),
  'nice, ionice': wrapper({ valued: '-n --adjustment -c' }),
  stdbuf: wrapper({ valued: '-i -o -e' }),
  command: wrapper({ inert: '-v -V' }),
  exec: wrapper({ valued: '-a' }),
  'nohup, builtin, setsid, caffeinate, unbuffer, chronic, busybox, winpty, noglob, cross-env': PLAIN,
  'corepack, rtk, rtk proxy, rtk err, rtk test, rtk summary, bundle exec, rbenv exec, pyenv exec, asdf exec': PLAIN,
  'poetry run, pipenv run, pdm run, hatch run, rye run, composer exec, opam exec, devbox run': PLAIN,
  'taskset, direnv exec, rustup run': wrapper({ skip: 1 }),
  flock: wrapper({ valued: '-w --timeout -E', script: '-c --command', skip: 1 }),
  'nix develop, nix shell': wrapper({ openers: '-c --command' }),
  'pixi run': wrapper({ valued: '-e --environment --manifest-path' }),
  'su, nix-shell, script': wrapper({ script: '-c --command --run', needsDashes: true }),
  watch: wrapper({ valued: '-n --interval', joins: true }),
  'xvfb-run': wrapper({ valued: '-s --server-args -n --server-num -e --error-file -f --auth-file' }),
  'dotenv, dotenv run, dotenvx run, env-cmd': wrapper({ valued: '-e -f --file --env-file -v' }),
  'mise exec, mise x, op run, doppler run, infisical run, aws-vault exec, fnm exec': AFTER_DASHES,
  'npx, pnpx, bunx, bun x, npm exec, npm x, pnpm exec, pnpm dlx, yarn exec, yarn dlx': NODE_PACKAGE,
  'uv run, uvx, pipx run': UV,
  'conda run, mamba run, micromamba run': CONDA,
  ssh: wrapper({ valued: '-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W', skip: 1, joins: true, remote: true }),
  'docker exec, docker run, podman exec, podman run, docker-compose exec, docker-compose run': CONTAINER,
  'docker compose exec, docker compose run, docker container exec, docker container run': CONTAINER,
  'kubectl exec, oc exec': wrapper({
    valued: '-n --namespace --context --kubeconfig',
    needsDashes: true,
    remote: true,
  }),
};

/** A program, or a program and some subcommands, with which the name of a wrapper starts. */
export interface WrapperName {
  /** Null where it takes another word to name one. */
  wrapper: Wrapper | null;
  /** Has the options that may stand before a subcommand; null where none can follow. */
  before: Wrapper | null;
  subcommands: Map<string, WrapperName>;
}

export const WRAPPERS: ReadonlyMap<string, WrapperName> = byProgram();

function byProgram(): Map<string, WrapperName> {
  const root = newName();
  for (const [keys, entry] of Object.entries(TABLE)) {
    for (const key of keys.split(', ')) {
      let name = root;
      for (const word of key.split(' ')) {
        const longer = name.subcommands.get(word) ?? newName();
        name.subcommands.set(word, longer);
        name.before = entry;
        name = longer;
      }
      name.wrapper = entry;
    }
  }
  return root.subcommands;
}

function newName(): WrapperName {
  return { wrapper: null, before: null, subcommands: new Map() };
}
