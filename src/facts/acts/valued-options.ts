import type { ArgumentSyntax } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';

const NODE_PACKAGES = '--prefix --workspace --filter -F -C --dir --cwd --registry --tag --access --otp --loglevel';

/**
 * The options that take a value, where mistaking the value for a flag or a subcommand would change the act. Git's
 * differ by subcommand.
 */
const VALUED: Record<string, string> = {
  'git commit': '-m --message -F --file -C -c --author --date --fixup --squash -t --trailer',
  'git push': '-o --push-option --repo --receive-pack',
  'git merge|git pull|git rebase': '-m -F -s -X --strategy --onto -x --exec',
  'git checkout|git switch': '-b -B -c -C --create --orphan',
  'git clone': '-b --branch -o --origin -c --config --depth --filter --reference -j',
  'git restore': '-s --source',
  'git clean': '-e --exclude',
  'git stash|git tag': '-m --message -F --sort --format',
  'git branch': '--sort --format -u',
  'gh|glab':
    '-R --repo -b --body -F --body-file -t --title --subject -B --base -H --head --header -X --method -f --field ' +
    '--raw-field -q --jq --input -l --label --notes --notes-file --description --message --ref',
  npm: `${NODE_PACKAGES} -w`,
  'pnpm|yarn|bun|lerna': NODE_PACKAGES,
  'cargo|poetry|uv|twine|gem|pdm|hatch|flit':
    '-p --package --manifest-path --registry -r --repository --repository-url --publish-url --index --directory -C',
  'docker|podman': '--context -H --host -t --tag -f --file -o --output --platform',
  'kubectl|oc|helm|helmfile':
    '-n --namespace --context --kube-context --kubeconfig -f --filename --values -k -l --selector -o --set -e --server',
  'aws|gcloud|az|doctl': '--profile --region --endpoint-url --project --output --subscription',
  'pulumi|cdk|serverless|sls|sam|sst|fly|flyctl|wrangler|firebase|heroku':
    '-s --stack --stage -C --cwd --profile -a --app -c --config -e --env -P --project',
  'vercel|netlify': '-t --token -S --scope --target --cwd --dir -e --env',
  eas: '--branch --channel -m --message',
  'make|just|task': '-C -f --directory',
  'mvn|mvnw': '-pl --projects -f -s -P',
  'gradle|gradlew': '-x --exclude-task -p --group --task',
  'psql|pgcli|dropdb': '-h --host -p --port -U --username -d --dbname -c --command -f',
  'mysql|mariadb|mysqladmin': '-h --host -P -u --user -D --database -e --execute',
  'mongo|mongosh': '--host --port -u -p --eval',
  'redis-cli|valkey-cli': '-h -p -a -n -u',
  'sqlcmd|cqlsh|clickhouse-client|cockroach': '-S -d -U -P -Q -q --query -e --execute -h --host --url',
  curl:
    '-X --request -H --header -d --data --data-raw --data-binary --data-urlencode --json -F --form -o --output -u ' +
    '--user -A --user-agent -e --referer -b --cookie -c --cookie-jar -m --max-time --connect-timeout -w --write-out ' +
    '-T --upload-file -x --proxy --noproxy --retry --retry-delay --resolve --cacert --cert --key -D --dump-header ' +
    '-K --config -r --range --url --url-query --proto --unix-socket',
  wget: '-O --output-document -o -P --directory-prefix --header -U --user-agent -T --timeout -t --tries -i --post-data',
  'http|https|xh': '-a --auth -o --output --session --timeout',
};

const BY_NAME = byName();

function byName(): Map<string, ArgumentSyntax> {
  const syntaxes = new Map<string, ArgumentSyntax>();
  for (const [names, flags] of Object.entries(VALUED)) {
    // `git commit -uno` holds no `-n`.
    const syntax = { valued: flags.split(' '), attached: names === 'git commit' ? ['-u', '-S'] : undefined };
    for (const name of names.split('|')) syntaxes.set(name, syntax);
  }
  return syntaxes;
}

export function syntaxOf({ program, args }: Command): ArgumentSyntax | undefined {
  return BY_NAME.get(program === 'git' ? `git ${args[0]}` : program);
}
