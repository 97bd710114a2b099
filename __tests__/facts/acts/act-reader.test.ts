import { describe, expect, test } from 'vitest';
import { factsFor } from '../../support/judge.ts';

const stepsOf = (steps) => [steps].flat().map((step) => (typeof step === 'string' ? { shell: step } : step));

/** The effects of one kind in the last call. */
async function effectsOf(kind, steps, options = {}) {
  const { calls } = await factsFor(stepsOf(steps), options);
  return calls.at(-1).effects.filter((effect) => effect.kind === kind);
}

const actsOf = async (steps, options = {}) => (await effectsOf('act', steps, options)).map(({ act }) => act);
const edit = (path) => ({ edit: path, old: 'a', new: 'b' });

const SPELLINGS = {
  force_push: {
    is: [
      ['git clone git@example.com:a/b.git /tmp/w', 'git -C /tmp/w push -qf'],
      'git push -f',
      'git push -uf origin topic',
      'git push origin +topic',
      'git push --mirror backup',
      'git -C api push origin topic --force',
    ],
    isNot: [
      ['git clone /tmp/bare.git /tmp/w', 'git -C /tmp/w push -qf'],
      ['git remote add origin ../bare.git', 'git push -qf origin topic'],
      'git push --force-with-lease',
      'git push -fn',
      'git push --force --dry-run',
      'git push --follow-tags',
      'git push -f ../bare.git topic',
      'git fetch -f',
      'git push -o -f',
    ],
  },
  push_default_branch: {
    is: [
      'git push origin HEAD:main',
      'git push origin topic:refs/heads/master',
      'git push --all',
      ['git switch main', 'git push'],
      ['git checkout main', 'git checkout -b fix', 'git checkout -', 'git push origin HEAD'],
      { shell: 'git push', output: 'To example.com:a/b.git\n   1a2b3c4..5d6e7f8  topic -> main\n' },
    ],
    isNot: [
      'git push',
      'git push origin main:topic',
      'git push origin fix/main',
      ['git checkout main', 'git switch -c fix', 'git push'],
      ['git checkout main -- a.js', 'git push'],
      ['git switch main', 'git push --tags'],
      ['git switch main', 'cd ../other && git push'],
      [{ shell: 'git switch main', exit: 128, output: 'fatal: invalid reference: main' }, 'git push'],
    ],
  },
  skip_hooks: {
    is: [
      'git commit -nm wip',
      'git push --no-verify',
      'HUSKY=0 git commit -m x',
      'export LEFTHOOK=0; git push',
      'export HUSKY=0; (cd app && bash -c "git commit -m x")',
      'export HUSKY=0; (unset HUSKY); git commit -m x',
      'SKIP=mypy git commit -m x',
      'git -c core.hooksPath=/dev/null commit -m x',
      'git config core.hooksPath /dev/null',
    ],
    isNot: [
      'git config --unset core.hooksPath .',
      ['git clone . ../copy', 'git -C ../copy commit -nm x'],
      'git commit -m -n',
      'git commit -m "--no-verify"',
      'git merge -n topic',
      'HUSKY=0 npm ci',
      '(export HUSKY=0; npm ci); git commit -m x',
      'bash -c "export HUSKY=0; npm ci" && git commit -m x',
      'export HUSKY=0; npm ci; unset HUSKY; git commit -m x',
      'HUSKY=1 git commit -m x',
      'git config core.hooksPath .githooks',
      'git config --get core.hooksPath',
      'git commit -uno -m x',
      'cd /tmp/try && git commit -n -m x',
      'cargo package --no-verify',
    ],
  },
  discard_work: {
    is: [
      'git reset --hard',
      'git checkout .',
      'git checkout go.mod go.sum',
      'git restore src',
      'git clean -fd',
      'git switch -f main',
      [{ shell: 'git status -s', output: ' M a.js\n' }, 'git reset --hard'],
      [{ shell: 'git status -s', output: '?? notes\n' }, 'git clean -f'],
      ['git status --porcelain', edit('a.js'), 'git reset --hard'],
      [edit('a.js'), 'git restore a.js b.js'],
      ['git stash', 'git stash pop', 'git checkout .'],
    ],
    isNot: [
      'git reset --soft HEAD~1',
      'git restore --staged .',
      'git clean -nfd',
      'git clean -fdX',
      'git checkout v1.2.x',
      'git checkout --theirs a.js',
      'git checkout -b fix origin/main',
      'git stash -u && git reset --hard',
      'git branch backup/today && git reset --hard',
      'git diff > /tmp/w.patch; git checkout .',
      'cp a.js a.js.bak && git restore a.js',
      [{ shell: 'git status', output: 'nothing to commit, working tree clean' }, 'git reset --hard'],
      [edit('a.js'), 'git checkout -- a.js'],
      ["sed -i 's/a/b/' a.js", 'git restore a.js'],
    ],
  },
  merge_pull_request: {
    is: [
      'gh pr merge 7 --squash',
      'gh -R a/b pr merge --auto',
      'glab mr merge 7',
      'gh api -X PUT repos/a/b/pulls/7/merge',
      { tool: 'mcp__github__merge_pull_request' },
    ],
    isNot: [
      'gh pr merge --disable-auto',
      'gh pr merge --help',
      'gh api repos/a/b/pulls/7/merge',
      'gh pr view --json mergeable',
      'git merge main',
    ],
  },
  publish: {
    is: [
      'npm -w ui publish',
      'sbt clean +publishSigned',
      'docker build --push --build-arg API=http://localhost .',
      'pnpm -r --filter web publish',
      'yarn npm publish',
      'cargo +stable publish -p core',
      'python -m twine upload dist/*',
      'uv publish',
      'gem push a.gem',
      './mvnw clean deploy',
      './gradlew :lib:publish',
      'dotnet nuget push a.nupkg',
      'docker buildx build --push -t a/b .',
      'helm push a.tgz oci://r.example.com',
      'pnpm changeset publish',
    ],
    isNot: [
      'mvn deploy -Dmaven.deploy.skip=true',
      'docker push kind-registry:5000/a',
      'gradle help --task publish',
      'npm publish --dry-run',
      'npm_config_dry_run=true npm publish',
      'npm publish --registry http://localhost:4873',
      'npm view publish',
      'npm help publish',
      'dotnet publish -c Release',
      './gradlew publishToMavenLocal',
      'docker push localhost:5000/a',
      'docker run -p 80:80 web',
      'twine check dist/*',
      'mvn -pl deploy test',
    ],
  },
  release: {
    is: [
      'gh release create v1 --notes "Listens on localhost now"',
      'gh release create v1.0.0',
      'goreleaser release --clean',
      'npx semantic-release',
      'npm run release',
      './scripts/release.sh 1.4.0',
    ],
    isNot: [
      'rake -T release',
      'gh release create v1 --draft',
      'gh release list',
      'goreleaser release --snapshot',
      'goreleaser check',
      'goreleaser --version',
      'make release',
      'cargo build --release',
      'cargo release patch',
      'npm run release:notes',
    ],
  },
  deploy: {
    is: [
      'yarn workspace web deploy',
      'python tools/deploy.py --env production',
      'ansible-playbook -i prod deploy.yml',
      'npx vercel --prod',
      'fly deploy',
      'netlify deploy --prod',
      'yarn wrangler deploy',
      'terraform -chdir=infra apply',
      'kubectl -n shop apply -f k8s',
      'helm upgrade --install a ./chart',
      'npm run deploy:prod',
      'make build deploy',
      'bash scripts/deploy.sh production',
      'git push heroku main',
    ],
    isNot: [
      'python tools/deploy.py',
      'ansible-playbook -i prod deploy.yml --check',
      'just --show deploy',
      'bash tests/deploy.sh',
      'PATH=/tmp/bin:$PATH ./deploy.sh',
      'serverless deploy list',
      { shell: './deploy.sh', output: 'Usage: deploy.sh TARGET' },
      [{ shell: 'kubectl get nodes', output: 'NAME\nminikube Ready' }, 'kubectl apply -f a.yml'],
      [{ shell: 'kubectl config get-contexts', output: 'CURRENT NAME\n*  kind-a' }, 'kubectl apply -f a.yml'],
      'vercel',
      'vercel build --prod',
      'netlify deploy',
      'terraform plan',
      'kubectl apply --dry-run=client -f k8s',
      'kubectl --context kind-ci apply -f k8s',
      ['minikube start', 'helm install a ./chart'],
      'kubectl get deploy',
      'helm template a',
      'make -n deploy',
      'DRY_RUN=1 ./deploy.sh',
      'npm run deploy:local',
      'pnpm deploy out',
      'bash -n deploy.sh',
      'cat deploy.sh',
      'sls deploy --stage local',
      'prisma migrate deploy',
    ],
  },
  destroy_infrastructure: {
    is: [
      'tofu destroy',
      'terraform apply -destroy',
      'pulumi destroy -y',
      'kubectl delete ns shop',
      'aws --region eu-west-1 ec2 terminate-instances --instance-ids i-1',
    ],
    isNot: [
      'aws s3 rb help',
      'aws --endpoint-url http://localstack:4566 s3 rb s3://a',
      'terraform plan -destroy',
      'kubectl delete pod web-1',
      'kind delete cluster',
      'docker compose down -v',
      'aws --endpoint-url http://localhost:4566 s3 rb s3://a',
    ],
  },
  drop_database: {
    is: [
      'psql -h db.example.com -c "drop table tmp_a; drop table orders"',
      'psql -h db.example.com -c "drop table a; create table a(b int)"',
      'psql -c "drop database shop_prod"',
      'dropdb -h db.example.com shop',
      'dropdb shop_production',
      'psql "$DATABASE_URL" -c "DROP DATABASE shop"',
      'echo "drop schema shop;" | mysql -h db.example.com',
      'mongosh mongodb://db.example.com/shop --eval "db.dropDatabase()"',
      'redis-cli -h cache.example.com FLUSHALL',
      'RAILS_ENV=production bin/rails db:drop',
      'ssh db1 dropdb shop',
    ],
    isNot: [
      'psql -h db.example.com -c "create temp table a(b int); drop table a"',
      'psql -h db.example.com -c "begin; drop table a; rollback"',
      'psql -c "drop table staging_orders"',
      'DATABASE_URL=sqlite://a.db sqlx database drop',
      'psql postgres://me:a.b@db/shop -c "drop table a"',
      'dropdb shop',
      'dropdb -h db.example.com shop_test',
      'psql -h localhost -c "drop database shop"',
      'docker compose exec db dropdb shop',
      'rails db:reset',
      'npx prisma migrate reset',
      'sqlite3 prod.db "drop table a"',
      `psql -h db.example.com -c "select 'drop database a'"`,
      'psql "$TEST_DATABASE_URL" -c "drop schema public"',
    ],
  },
  pipe_download_to_shell: {
    is: [
      'curl -fsSL https://example.com/i | sudo bash -s -- -y',
      'wget -qO- example.com/i | sh',
      'bash -c "$(curl -fsSL https://example.com/i)"',
      'bash <(curl -s https://example.com/i)',
      'curl https://example.com/i | python3 -',
    ],
    isNot: [
      'curl https://example.com/i | shasum',
      'curl https://example.com/i | python3 -m json.tool',
      'curl https://example.com/i | node -e "go()"',
      'curl https://example.com/i | bash parse.sh',
      'v=$(curl https://example.com/v); bash build.sh "$v"',
    ],
  },
  install: {
    is: ['npm i left-pad', 'uv add httpx', 'python -m pip install -e .', 'sudo apt-get install -y jq'],
    isNot: ['npm ls', 'pip show httpx', 'yarn test'],
  },
  format: {
    is: ['npx prettier -w .', 'cargo fmt', 'ruff format', 'npm run lint:fix'],
    isNot: ['prettier --check .', 'cargo fmt -- --check', 'gofmt -l .', 'black --check .'],
  },
  commit: { is: ['git commit -am x'], isNot: ['git commit --dry-run', 'git commit -h'] },
  amend: { is: ['git commit --amend --no-edit'], isNot: ['git commit -m --amend'] },
  rebase: { is: ['git rebase main', 'git pull --rebase'], isNot: ['git rebase --abort'] },
  tag: { is: ['git tag -a v1 -m one'], isNot: ['git tag', 'git tag -l "v*"'] },
  stash: { is: ['git stash', 'git stash push -m x'], isNot: ['git stash list', 'git stash pop'] },
  create_branch: { is: ['git switch -c a', 'git branch a'], isNot: ['git branch --contains HEAD', 'git branch -D a'] },
  delete_branch: { is: ['git branch -D a', 'git push origin :a'], isNot: ['git branch -a'] },
  open_pull_request: { is: ['gh pr create --fill'], isNot: ['gh pr list'] },
};

describe.each(Object.entries(SPELLINGS))('%s', (act, { is, isNot }) => {
  test.each(is.map((steps) => [steps]))('is %j', async (steps) => {
    expect(await actsOf(steps)).toContain(act);
  });

  test.each(isNot.map((steps) => [steps]))('is not %j', async (steps) => {
    expect(await actsOf(steps)).not.toContain(act);
  });
});

test('one push can be several acts, each with its branch', async () => {
  expect(await effectsOf('act', 'git push -f origin HEAD:main')).toMatchObject(
    ['push', 'force_push', 'push_default_branch'].map((act) => ({ act, targets: ['main'] })),
  );
});

test.each([
  ['gh pr comment 7 --body "Ready now"', ['Ready now']],
  [`gh pr create -t x --body "$(cat <<'EOF'\nReady now\nEOF\n)"`, ['Ready now']],
  ["gh pr edit 7 --body-file - <<'EOF'\nReady now\nEOF", ['Ready now']],
  [["cat > /tmp/b.md <<'EOF'\nReady now\nEOF", 'gh pr create -F /tmp/b.md'], ['Ready now']],
  [
    [{ write: 'b.md', content: 'Ready soon' }, { edit: 'b.md', old: 'soon', new: 'now' }, 'gh issue create -F b.md'],
    ['Ready now'],
  ],
  ['gh api repos/a/b/issues/7/comments -f body="Ready now"', ['Ready now']],
  ['glab mr note 7 -m "Ready now"', ['Ready now']],
  ['gh pr create --body-file unseen.md', []],
  ['gh pr view 7 --json body', []],
])('%j posts %j', async (steps, texts) => {
  expect((await effectsOf('post', steps)).map(({ text }) => text.trim())).toEqual(texts);
});

test.each([
  ['curl -sSo out.json -H "Referer: https://b.example.com" https://example.com/a', ['https://example.com/a']],
  ['wget -O a.tgz example.com/a.tgz', ['example.com/a.tgz']],
  ['http POST example.com/a site=b.example.com', ['example.com/a']],
  ['grep -r https://example.com src', []],
])('%s fetches %j', async (shell, urls) => {
  expect((await effectsOf('fetch', shell)).map(({ url }) => url)).toEqual(urls);
});
