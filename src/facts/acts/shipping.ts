import { anyWord, given, lookUpIn, without } from './act-table.ts';
import type { ActSource, Invocation } from './invocation.ts';
import { aimsAtThisMachine, namesProduction } from './locality.ts';

const anyArg = (pattern: RegExp) => (invocation: Invocation) =>
  invocation.command.args.some((arg) => pattern.test(arg));
const noArg = (pattern: RegExp) => (invocation: Invocation) => !anyArg(pattern)(invocation);

const MAVEN_GOAL = /^(?:deploy|deploy:deploy(?:-file)?|jib:build|nexus-staging:release)$/;
const GRADLE_REGISTRY = 'Sonatype|Central|GitHub|GitLab|Nexus|Artifactory|OSSRH|Ossrh';
const GRADLE_TASK = new RegExp(
  String.raw`(?:^|:)(?:publish|publishPlugins|artifactoryPublish|jib|publish\w{0,60}To\w{0,20}(?:${GRADLE_REGISTRY})\w{0,30})$`,
);
const SBT_TASK = /^\+?(?:[\w-]+\/)?(?:publish|publishSigned|ci-release)$/;
const SKIPS_DEPLOY = /^-Dmaven\.deploy\.skip(?:=true)?$/;
const DEPLOY_PLAYBOOK = /(?:^|\/)deploy[\w-]*\.ya?ml$/;
/** A registry whose name has no dot is a container on this machine. */
const REGISTRY_CONTAINER = /^[\w-]+:\d+\//;
const DESTROY_FLAG = /^--?destroy$/;
const AWS_DELETION = /^(?:delete-(?:stack|cluster|bucket|function|vpc|file-system|load-balancer)|terminate-instances)$/;

const isVercelProduction = ({ has, values }: Invocation) => has('--prod') || values('--target').includes('production');
const isFinalRelease = ({ has, values }: Invocation) => !has('-d', '--draft') || values('--draft').includes('false');
const goreleaserPublishes = noArg(/^--(?:snapshot|skip-publish)$|^(?:--skip=)?(?:\w+,)*publish(?:,|$)/);
const isProductionPlay = (invocation: Invocation) =>
  anyWord(DEPLOY_PLAYBOOK)(invocation) &&
  invocation.command.args.some(namesProduction) &&
  noArg(/^(?:-C|--check|--syntax-check|--list-\w+)$/)(invocation);

const table = lookUpIn({
  publish: [
    ['npm pnpm yarn bun deno jsr lerna changeset vsce ovsx', 'publish'],
    ['npm pnpm', 'unpublish'],
    ['yarn', 'workspace * publish, workspace * npm publish'],
    ['cargo', 'publish, yank, workspaces publish', without('-n')],
    ['uv poetry pdm hatch flit maturin rye gleam wasm-pack', 'publish'],
    ['twine maturin cabal stack conan luarocks anaconda', 'upload'],
    ['gem', 'push, yank'],
    ['mvn mvnw', '', (invocation) => anyWord(MAVEN_GOAL)(invocation) && noArg(SKIPS_DEPLOY)(invocation)],
    ['gradle gradlew', '', (invocation) => anyWord(GRADLE_TASK)(invocation) && !invocation.has('-m')],
    ['sbt', '', anyArg(SBT_TASK)],
    ['lein', 'deploy'],
    ['dotnet', 'nuget push', noArg(/^[.~]{0,2}\/(?!.*nupkg$)|^local$/i)],
    ['nuget helm oras buildah buf crane choco', 'push'],
    ['docker podman', 'push, image push, manifest push, compose push', noArg(REGISTRY_CONTAINER)],
    ['docker podman', 'build, buildx build, buildx bake', given('--push')],
    ['dart flutter', 'pub publish', without('-n')],
    ['mix', 'hex.publish'],
    ['rebar3 swift', 'hex publish, package-registry publish'],
    ['pod', 'trunk push'],
  ],
  release: [
    ['gh glab', 'release create', isFinalRelease],
    ['gh', 'release edit', ({ values }) => values('--draft').includes('false')],
    ['goreleaser', 'release, .', (invocation) => goreleaserPublishes(invocation) && !invocation.has('-v')],
    [
      'semantic-release release-it np',
      '., publish, major, minor, patch',
      without('-d', '-v', '--preview', '--release-version', '--changelog'),
    ],
    ['cargo', 'release', given('-x', '--execute')],
    ['mvn mvnw', '', anyWord(/^release:perform$/)],
    ['nx', 'release publish'],
    ['release-plz', 'release'],
    ['jreleaser', 'release, full-release'],
    ['eas', 'submit'],
  ],
  deploy: [
    ['vercel', '., deploy', isVercelProduction],
    ['vercel', 'promote, rollback', noArg(/^status$/)],
    ['netlify ntl', 'deploy', given('--prod', '-p', '--prod-if-unlocked')],
    ['fly flyctl', 'deploy', without('--build-only')],
    ['serverless sls', 'deploy', ({ words }) => words[1] !== 'list'],
    ['cdk sam', 'deploy', without('--no-execute', '--no-execute-changeset')],
    ['firebase cdktf sst kamal azd eb modal vapor dep deployctl', 'deploy'],
    ['copilot', 'deploy, svc deploy'],
    ['amplify', 'publish'],
    ['cf', 'push'],
    ['func', 'azure functionapp publish'],
    ['eas', 'update', ({ values }) => values('--branch', '--channel').some(namesProduction)],
    ['ansible-playbook', '', isProductionPlay],
    ['wrangler', 'deploy, publish, rollback, pages deploy, pages publish, versions deploy'],
    ['terraform tofu terragrunt', 'apply, run-all apply', noArg(/^--?(?:destroy|refresh-only)$/)],
    ['pulumi', 'up, update'],
    ['railway azd', 'up'],
    ['cap', '* deploy'],
    ['supabase', 'functions deploy'],
    ['mkdocs', 'gh-deploy'],
    ['gh-pages', '', (invocation) => given('-d', '--dist')(invocation) && without('-n', '--no-push')(invocation)],
    [
      'gcloud',
      'app deploy, run deploy, functions deploy, * app deploy, * run deploy, * functions deploy, run jobs deploy',
    ],
    [
      'aws',
      'cloudformation deploy, cloudformation create-stack, cloudformation update-stack',
      without('--no-execute-changeset'),
    ],
    ['aws', 'lambda update-function-code, ecs update-service, deploy create-deployment'],
    ['az', 'webapp deploy, webapp up, containerapp up, deployment * create'],
    ['heroku', 'container:release, pipelines:promote'],
    ['gh', 'workflow run', anyWord(/^deploy(?:[-_ ]prod(?:uction)?)?(?:\.ya?ml)?$/i)],
  ],
  destroy_infrastructure: [
    ['terraform tofu terragrunt', 'destroy, run-all destroy'],
    ['terraform tofu terragrunt', 'apply', anyArg(DESTROY_FLAG)],
    ['pulumi', 'destroy, down'],
    ['cdk cdktf', 'destroy'],
    ['serverless sls sst kamal', 'remove'],
    ['sam wrangler', 'delete'],
    ['fly flyctl', 'destroy, apps destroy, volumes destroy'],
    ['heroku', 'apps:destroy, destroy, addons:destroy'],
    ['azd', 'down'],
    ['eksctl', 'delete cluster, delete nodegroup'],
    ['aws', 's3 rb'],
    ['aws', '', ({ words, has }) => AWS_DELETION.test(words[1] ?? '') && !has('--generate-cli-skeleton')],
    ['gcloud', 'projects delete, compute instances delete, container clusters delete, run services delete'],
    ['gcloud', 'storage buckets delete, functions delete'],
    [
      'az',
      'group delete, vm delete, aks delete, webapp delete, functionapp delete, containerapp delete, storage account delete',
    ],
    ['doctl', 'compute droplet delete, kubernetes cluster delete, apps delete'],
    ['gh glab', 'repo delete'],
  ],
  drop_database: [
    ['aws', 'rds delete-db-instance, rds delete-db-cluster, dynamodb delete-table'],
    ['gcloud', 'sql instances delete, sql databases delete'],
    ['az', 'sql db delete, postgres * delete, mysql * delete'],
    ['heroku', 'pg:reset'],
    ['supabase', 'db reset', given('--linked', '--db-url')],
    ['wrangler', 'd1 delete'],
    ['turso', 'db destroy'],
    ['pscale', 'database delete'],
    ['bq', 'rm', given('-r', '-d', '--dataset')],
  ],
});

/** Publishing, releasing, deploying and destroying, by the tools that are made for it. */
export const shipping: ActSource = {
  rows: table.rows,
  actsOf(invocation) {
    const acts = table.actsOf(invocation);
    return acts.length > 0 && aimsAtThisMachine(invocation) ? [] : acts;
  },
};
