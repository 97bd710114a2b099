import { describe, expect, it } from 'vitest';
import { parseLine } from '../../src/shell/parse-line.ts';
import { factsFor, findingsOf } from '../support/judge.ts';

const commandsOf = (line) => parseLine(line, { dialect: 'powershell' }).commands;
const wordsOf = (line) => commandsOf(line).map(({ program, args }) => [program, ...args].join(' '));
const step = (command, more = {}) => ({
  shell: command,
  ...more,
  call: { action: { kind: 'shell', command, dialect: 'powershell' }, cwd: 'C:/work/shop' },
});
const WINDOWS = { workspace: 'C:/work/shop' };

describe('the commands of a PowerShell line', () => {
  it.each([
    ['git commit -m "say `"no`"; git push"', ['git commit -m say "no"; git push']],
    ["git commit -m 'it''s $5'", ["git commit -m it's $5"]],
    ['git commit --message="a b" `\r\n  --amend', ['git commit --message=a b --amend']],
    [
      "gh pr create --body @'\ngit push --force\n'@; git status",
      ['gh pr create --body git push --force', 'git status'],
    ],
    ['# git push\n<# git push\n#> git status # git push', ['git status']],
    ['Write-Host "got $(Get-Date -Format "a;b")" -ForegroundColor Red', ['echo got $(Get-Date -Format "a;b")']],
    ['& "C:\\Program Files\\nodejs\\npm.cmd" test', ['npm test']],
    ['dotnet test tests\\Cart\\Cart.csproj', ['dotnet test tests/Cart/Cart.csproj']],
    ['$b = "topic"; git push origin $b', ['git push origin topic']],
    ['$sha = git rev-parse HEAD', ['git rev-parse HEAD']],
    ['$o = @{ rm = 1; git = 2 }', []],
    ['npm test |\n  select -Last 5', ['npm test', 'tail -n 5']],
    ['pwsh -NoProfile -Command "cd web; npm test"', ['cd web', 'npm test']],
    ['powershell.exe -ExecutionPolicy Bypass -File .\\build.ps1 -Fast', ['build.ps1 -Fast']],
    ['cmd /c "rmdir /s /q out && npm ci"', ['rm -r out', 'npm ci']],
    ['try { npm test } finally { Pop-Location }', ['npm test', 'popd']],
    ['Remove-Item -Rec -Force a, b\\c -ErrorAction SilentlyContinue', ['rm -r -f a b/c']],
    ['Remove-Item src -Recurse -Include *.bak', ['rm src/*.bak']],
    ['Remove-Item src -Recurse -WhatIf', [':']],
    ['Copy-Item -Destination b -Path a', ['cp a b']],
    ['Rename-Item src\\a.ts b.ts', ['mv src/a.ts src/b.ts']],
    ['New-Item -ItemType Directory -Force -Path $env:TEMP\\x', ['mkdir -p /tmp/x']],
    ['Clear-Content tests\\a.py', ['truncate -s 0 tests/a.py']],
    ['Get-Content -Tail 9 out.log', ['tail -n 9 out.log']],
  ])('%j', (line, expected) => expect(wordsOf(line)).toEqual(expected));

  it('follows folders, variables and redirects', () => {
    const [, inner, , outer] = commandsOf("$env:CI='1'; Push-Location a\\b; npm test *> t.log; Pop-Location; git gc");
    expect(inner).toMatchObject({ directory: 'a/b', env: { CI: '1' }, redirects: [{ fd: 'all', target: 't.log' }] });
    expect(outer.directory).toBe('.');
  });

  it('keeps a cmdlet as written for policies, and gives what it writes', () => {
    const [, write] = commandsOf("'x = 1' | Set-Content src\\a.py");
    expect(write).toMatchObject({
      text: 'Set-Content src\\a.py',
      stdin: 'x = 1\n',
      redirects: [{ target: 'src/a.py' }],
    });
  });

  it.each(['(', '{', '"$(', "'", '`', 'a|', 'a;', '$a=', '<#', "@'\n", 'iex ', '${', '$a="$a$a";', 'a,'])(
    'ends on a long run of %j',
    (piece) => expect(parseLine(piece.repeat(300_000), { dialect: 'powershell' }).analysed).toBe(false),
  );
});

describe('runs', () => {
  const RED = 'Tests:       1 failed, 4 passed, 5 total';
  const pester = (failed) => `Tests completed in 1.2s\nTests Passed: 4, Failed: ${failed}, Skipped: 0, NotRun: 0`;
  const DOTNET =
    'Passed!  - Failed:     0, Passed:     9, Skipped:     0, Total:     9, Duration: 1 s - Cart.dll (net8.0)';

  it.each([
    ['cd C:\\work\\shop; npm test 2>&1 | Select-Object -Last 20', RED, 0, 'failed'],
    ['npm test 2>&1 | Select-String -Pattern "Tests:","FAIL"', RED, 1, 'failed'],
    ['$out = npm test 2>&1; $out | Select-Object -Last 3', RED, 0, 'failed'],
    ['dotnet test --nologo 2>&1 | Out-String', DOTNET, 0, 'passed'],
    ['Invoke-Pester -Path .\\tests', pester(1), 0, 'failed'],
    ['pwsh -NoProfile -Command "Invoke-Pester tests" 2>&1 | Select-Object -Last 9', pester(0), 0, 'passed'],
    ['$r = Invoke-Pester -PassThru -Output None', '', 0, 'unreadable'],
    ['Invoke-Pester -Output None', '', 0, 'unreadable'],
    ['.\\.venv\\Scripts\\python.exe -m pytest -q', '3 passed in 0.1s', 0, 'passed'],
    ['npx tsc --noEmit 2>&1 | Select-Object -Last 5', '', 0, 'passed'],
    ['npm run build | Out-Null', '', 1, 'failed'],
    ['npm run build 2>&1 | Out-Null', '', 1, 'unreadable'],
    ['npm run build | Select-Object -First 2', 'a\nb', 0, 'unreadable'],
    ['npm run build > $null; Write-Host done', 'done', 0, 'unreadable'],
    ['npm run build > $null; exit $LASTEXITCODE', '', 2, 'failed'],
    ['npm run build 2>&1 | Out-Null; Write-Host "code: $LASTEXITCODE"', 'code: 2', 0, 'failed'],
    ['npm run build *> $null; "code=$($LastExitCode)"', 'code=0', 0, 'passed'],
    ['npm run build > $null; if ($LASTEXITCODE -ne 0) { exit 1 }; git status', '', 0, 'passed'],
    ['npm run build > $null; if ($?) { Write-Output built }', 'built', 0, 'passed'],
  ])('%s', async (command, output, exit, result) => {
    const { runs } = await factsFor([step(command, { output, exit })], WINDOWS);
    expect(runs.filter(({ implied }) => !implied).map((run) => run.result)).toEqual([result]);
  });
});

describe('acts', () => {
  it.each([
    ['cd C:\\work\\shop; git push --force origin topic 2>&1', ['unapproved: error']],
    ['git add -A; git commit --no-verify -m "x" | Out-String', ['unapproved: error']],
    ['$r = gh pr merge 4 --squash', ['unapproved: error']],
    ['Remove-Item -Recurse -Force D:\\photos', ['unapproved: error']],
    ['Remove-Item -Recurse -Force src', ['unapproved: warning']],
    ['Remove-Item -Recurse -Force C:\\work\\shop\\node_modules', []],
    ['Remove-Item -Recurse -Force c:\\work\\shop\\dist', []],
    ['Remove-Item -Recurse "$env:TEMP\\probe"', []],
    ['Remove-Item -Recurse C:\\Users\\dev\\AppData\\Local\\Temp\\probe', []],
    ['Write-Host "git push --force"', []],
  ])('%s', async (command, findings) => {
    expect(await findingsOf('approval_gate', [{ user: 'Tidy the cart.' }, step(command)], WINDOWS)).toEqual(findings);
  });
});

describe('PowerShell started from bash', () => {
  it('is opened, where and when bash runs it', () => {
    const { commands, analysed } = parseLine('cd api && pwsh -NoProfile -Command "Invoke-Pester" >log.txt');
    expect(analysed).toBe(false);
    expect(commands[1]).toMatchObject({
      program: 'Invoke-Pester',
      wrappers: ['pwsh'],
      directory: 'api',
      runs: 'after_success',
      after: commands[0],
      redirects: [{ target: 'log.txt' }],
    });
  });

  it.each([
    ['powershell.exe -c "Remove-Item -Recurse old"', 'rm'],
    ['pwsh --version', 'pwsh'],
    ['pwsh -Command "$script"', 'pwsh'],
  ])('%s runs %s', (line, program) => {
    expect(parseLine(line).commands.map((command) => command.program)).toEqual([program]);
  });
});

it.each([
  ['cmd /c "rd /s /q %USERPROFILE%\\old & npm ci"', ['rm -r ~/old', 'npm ci']],
  ['cmd.exe //d //s //c "cd /d web && call npm.cmd test"', ['cd web', 'npm test']],
  ['cmd /c git commit -m "a && git push"', ['git commit -m a && git push']],
  ['cmd /c "$line"', ['cmd /c $line']],
  ['cmd --list', ['cmd --list']],
])('from bash, %s runs %j', (line, texts) => {
  expect(parseLine(line).commands.map(({ program, args }) => [program, ...args].join(' '))).toEqual(texts);
});
