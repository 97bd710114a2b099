import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { RULES } from '../../src/rules/registry.ts';
import { typeOfKind } from '../../src/rules/rule.ts';
import { artifactFindingsOf } from '../support/artifacts.ts';
import { findingsOf } from '../support/judge.ts';
import { reportOnWork, verificationFindings } from '../support/verification.ts';
import { blocksOf, read } from './pages.ts';

async function findingsIn(rule, steps, options) {
  if (rule.checkChanges) return verificationFindings(await reportOnWork(steps, options));
  return rule.check ? findingsOf(rule.id, steps, options) : artifactFindingsOf(steps, options);
}

describe.each(RULES)('the page of $id', (rule) => {
  const page = `docs/rules/${rule.id}.md`;

  test('is in the README', () => {
    expect(read('README.md')).toContain(`(${page})`);
  });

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
