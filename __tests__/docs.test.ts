// Runs the examples of the manual.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { RULES } from '../src/rules/registry.ts';
import { typeOfKind } from '../src/rules/rule.ts';
import { artifactFindingsOf } from './support/artifacts.ts';
import { configOf, findingsOf } from './support/judge.ts';
import { reportOnWork, verificationFindings } from './support/verification.ts';

const read = (page) => readFileSync(page, 'utf8');
const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));
const blocksOf = (page, info) =>
  [...read(page).matchAll(new RegExp(`^(\`{3,})${info}\\n([^]*?)^\\1$`, 'gm'))].map((match) => match[2]);

async function findingsIn(rule, steps, options) {
  if (rule.checkChanges) return verificationFindings(await reportOnWork(steps, options));
  return rule.check ? findingsOf(rule.id, steps, options) : artifactFindingsOf(steps, options);
}

describe.each(RULES)('the page of $id', (rule) => {
  const page = `docs/rules/${rule.id}.md`;

  test('names every type of finding and every option', () => {
    const names = [...Object.keys(rule.findings).map(typeOfKind), ...Object.keys(rule.defaults)];
    expect(names.filter((name) => !read(page).includes(`\`${name}`))).toEqual([]);
  });

  test('has guilty and innocent examples, and each gives the findings that it shows', async () => {
    const examples = blocksOf(page, 'yaml example').map((block) => parse(block));
    expect(new Set(examples.map(({ findings }) => findings.length > 0)).size).toBe(2);
    for (const { steps, findings, ...options } of examples) {
      expect(await findingsIn(rule, steps, options), JSON.stringify(steps)).toEqual(findings);
    }
  });
});

test.each(pages.flatMap((page) => blocksOf(page, 'yaml config').map((block) => [page, block])))(
  'a config in %s loads',
  async (_, block) => {
    const config = await configOf(block, { 'agent-tests/cart.yml': '- id: from-a-file' });
    expect(config.source).toBe('config.yml');
  },
);

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = read(page)
    .replace(/^(`{3,}).*?^\1$/gms, '')
    .replace(/`[^`\n]*`/g, '');
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
