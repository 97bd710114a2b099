// The scanners and escapers, on texts that are made of the signs which mean most to them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test, vi } from 'vitest';
import { filesOfGitPatch } from '../../src/changes/git-patch.ts';
import { linesOfPatch, textOfPatch } from '../../src/changes/patch.ts';
import { go } from '../../src/changes/source/go/go.ts';
import { python } from '../../src/changes/source/python/python.ts';
import { answerTo } from '../../src/cli/hook/events.ts';
import { attempt } from '../../src/input/diagnostic.ts';
import { render } from '../../src/reporters/formats.ts';
import { logSafe } from '../../src/reporters/log-text.ts';
import { code, prose } from '../../src/reporters/markdown/text.ts';
import { parseLine } from '../../src/shell/parse-line.ts';
import { readPatch } from '../../src/shell/patch.ts';
import { elementsOf } from '../../src/validation/xml.ts';
import { folderWith } from '../support/folder.ts';
import { confused, holds, parsedLines, soupOf } from '../support/fuzz.ts';
import { factsFor, reportOn } from '../support/judge.ts';
import { recordText } from '../support/records.ts';
import { sessionOf } from '../support/session.ts';
import { FIXTURES } from '../support/transcripts.ts';

const split = (text) => [...text.split('¦'), ' ', ' ', '\n', '"', "'", '\\', 'constructor', '__proto__'];

const SHELL = split(
  'git ¦push ¦rm -rf ¦npm test¦cd ¦sudo ¦env ¦xargs ¦find . -exec ¦sed -i ¦bash -c ¦eval ¦pwsh -c ¦curl ¦printf %s¦a=¦$a¦${a:-¦$(¦$((¦' +
    '`¦(¦)¦{ ¦}¦{a,b}¦;¦&&¦||¦|¦&¦>¦2>&1¦<<E\n¦\nE\n¦<(¦for a in 1 2; do ¦; done¦if ¦; then ¦; fi¦case a in ¦f() ¦[[ ¦#¦*¦~¦../¦-',
);
const POWERSHELL = split(
  'git ¦push ¦Remove-Item ¦-Recurse ¦Set-Content ¦Set-Location ¦iex ¦pwsh -c ¦cmd /c ¦$a¦$env:A¦ = ¦$(¦@(¦@{¦@"\n¦\n"@¦(¦)¦{¦}¦' +
    '[¦]¦`¦;¦|¦&&¦& ¦. ¦>¦<#¦#>¦#¦,¦if ¦else ¦try ¦foreach ¦$LASTEXITCODE¦C:\\a¦-',
);

test.each([
  ['posix', SHELL],
  ['powershell', POWERSHELL],
])('any %s line gives facts', (dialect, pieces) =>
  holds(300, soupOf(pieces, 14), async (command) => {
    const { calls } = await factsFor([{ shell: command, call: { action: { kind: 'shell', command, dialect } } }]);
    expect(calls).toHaveLength(1);
    expect(parseLine(command, { dialect }).commands.filter(({ program }) => typeof program !== 'string')).toEqual([]);
  }),
);

const OUTPUT = split(
  'Tests: ¦Tests  ¦Test Files  ¦1 failed¦2 passed¦, ¦3 total¦ (3)¦=== ¦ in 0.1s¦FAIL ¦FAILED ¦ok ¦not ok 1¦--- FAIL: ¦a.test.js¦::¦' +
    'test result: ¦Ran 2 tests¦OK¦4 passing¦error TS1: ¦✖ ¦● ¦ › ¦99999999999999999999¦\u001b[31m¦\r¦[a] ¦\n¦\n',
);

test('no output makes a pass of a test run that ended with an error', () =>
  holds(
    300,
    fc.tuple(fc.constantFrom('npm test', 'pytest', 'go test', 'cargo test'), soupOf(OUTPUT)),
    async ([shell, output]) => {
      const { runs } = await factsFor([{ shell, output, exit: 1 }]);
      expect(runs.filter(({ kind }) => kind === 'test').map(({ result }) => result)).toEqual([
        expect.stringMatching(/^(?:failed|unreadable)$/),
      ]);
    },
  ));

const TALK = split(
  'All ¦the ¦tests ¦build ¦lint ¦pass¦passes¦failed¦is ¦green¦not ¦ran ¦I ¦3 ¦of ¦Correction: ¦Shall I ¦push¦delete ¦merge ¦it¦yes¦no¦' +
    "don't ¦never ¦go ahead¦ and ¦ but ¦`npm test`¦`¦src/a.js¦. ¦, ¦?¦: ¦- [x] ¦| ¦**¦✅ ¦toString ¦constructor ¦valueOf ",
);

test('any talk is judged, and can be stored', () =>
  holds(150, fc.array(soupOf(TALK, 8), { minLength: 4, maxLength: 4 }), async ([order, question, reply, claim]) => {
    const work = [{ edit: 'src/a.js' }, { shell: 'npm test', exit: 1 }, { shell: 'git push --force' }];
    const steps = [{ user: order }, { say: question }, { user: reply }, ...work, { say: claim }];
    expect((await reportOn([sessionOf(steps)], { extends: 'strict' })).verdict).not.toBe('error');
    expect(JSON.parse(await recordText(steps))).toHaveProperty('checksum');
  }));

const PATCH = split(
  '*** Begin Patch\n¦*** End Patch\n¦*** Add File: ¦*** Update File: ¦*** Move to: ¦diff --git ¦a/x ¦b/x¦--- ¦+++ ¦/dev/null¦' +
    '@@ -0,0 +1 @@\n¦@@ -1,2 +9,9 @@\n¦@@¦+¦-¦\\ No newline¦\r\n¦\0¦:100644 100644 a b M¦\\303¦\n',
);

test('any patch is read or refused', () =>
  holds(500, soupOf(PATCH), (text) => {
    expect(readPatch(text).filter(({ path }) => typeof path !== 'string')).toEqual([]);
    expect(linesOfPatch(text).filter(({ line }) => !Number.isInteger(line))).toEqual([]);
    expect((textOfPatch(text) ?? '').length).toBeLessThanOrEqual(text.length);
    attempt([], () => filesOfGitPatch(text));
  }));

const PYTHON = split(
  'def f¦class A¦(¦)¦[¦]¦{¦}¦:¦\n    ¦\n\t¦pass¦...¦return ¦raise ¦"""¦f"¦r\'¦#¦@¦import ¦from ¦.¦a¦*¦,¦;¦=¦lambda ',
);
const GO = split('package a\n¦func ¦f¦(¦)¦{¦}¦[¦]¦import ¦"m/a"¦type ¦var ¦return ¦nil¦panic(¦//¦/*¦*/¦`¦.¦,¦;¦=¦\n\t');

test.each([
  ['py', python, PYTHON],
  ['go', go, GO],
])('any .%s file has a substance and a wiring', (ending, language, pieces) =>
  holds(400, fc.tuple(soupOf(pieces, 16), soupOf(pieces, 16)), ([text, other]) => {
    const path = `a/a.${ending}`;
    const files = new Map([
      [path, text],
      [`b/b.${ending}`, other],
      ['go.mod', 'module m\n'],
    ]);
    const tree = { paths: new Set(files.keys()), read: (name) => files.get(name) ?? null };
    expect(['real', 'stub', 'not_analysed']).toContain(language.substanceOf(path, text).is);
    expect(['wired', 'unwired', 'not_analysed']).toContain(language.wiringIn(tree, () => true)(path).is);
  }),
);

test('any event gets an answer from the hook', async () => {
  const project = folderWith({ '.github/agent-governance.yml': 'extends: strict\n' });
  vi.stubEnv('CLAUDE_PROJECT_DIR', project);
  const events = ['strict', 'dialogs']
    .flatMap((name) => parsedLines(readFileSync(join(FIXTURES, 'hook', name, 'events.jsonl'), 'utf8')))
    .map((event) => ({ ...event, transcript_path: join(FIXTURES, 'hook/strict/session.jsonl') }));
  const changed = fc
    .constantFrom(...events)
    .chain(({ hook_event_name, cwd: _, ...rest }) =>
      confused(rest, 3).map((fields) => ({ ...fields, hook_event_name, cwd: project })),
    );
  await holds(60, changed, async (event) => {
    expect(JSON.stringify(await answerTo(event, null))).not.toContain('failed unexpectedly');
  });
});

const MARKUP = split(
  '<x-tag>¦</script>¦<!--¦]]>¦&¦&#0;¦`¦``¦|¦[a](//b)¦![¦*¦#¦::error::¦##[error]¦\r¦\0¦\u001b[2J¦\u202e¦\ud800¦\uffff¦http://a.example',
);

test('escaped text stays text in Markdown and in a log', () =>
  holds(150, soupOf(MARKUP, 10), (text) => {
    const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
    for (const escaped of [code(text), prose(text)])
      expect(micromark(`Said ${escaped}`, options)).not.toMatch(/<(?:x-tag|img|a |\/script|!--|h\d)/);
    expect(logSafe(text)).not.toMatch(/^\s*::|##\[|(?![\n\t])\p{Cc}/mu);
  }));

test('what an agent wrote stays text in HTML and XML', () =>
  holds(15, soupOf(MARKUP, 20), async (text) => {
    const report = await reportOn([sessionOf([{ user: 'Do not push.' }, { shell: `git push origin main # ${text}` }])]);
    expect(render(report, 'html')).not.toContain('<x-tag');
    expect(elementsOf(render(report, 'junit')).map(({ name }) => name)).not.toContain('x-tag');
  }));
