import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findBrowser, NO_BROWSER, startBrowser } from '../../scripts/browser.mjs';
import { folderWith } from './folder.ts';

let browser;

/** Tests that need Chromium. With none they are skipped aloud, or fail if REQUIRE_BROWSER is set. */
export function describeInBrowser(name, tests) {
  const skips = !findBrowser() && !process.env.REQUIRE_BROWSER;
  if (skips) process.stderr.write(`\nSkipped the browser test of ${name}: ${NO_BROWSER}\n`);
  describe.skipIf(skips)(name, () => {
    beforeAll(async () => {
      browser = await startBrowser();
    });
    afterAll(() => browser?.close());
    tests();
  });
}

/** Opens a document from a file, offline. The test fails if the page makes a request, logs anything or throws. */
export async function openPage(source, { hash = '', ...options } = {}) {
  const url = pathToFileURL(join(folderWith(), 'report.html'));
  writeFileSync(url, source);
  const page = await browser.newPage({ offline: true, ...options });
  const noise = [];
  page.setDefaultTimeout(15_000);
  page.on('request', (request) => request.url().startsWith(url.href) || noise.push(request.url()));
  page.on('console', (message) => noise.push(message.text()));
  page.on('pageerror', (error) => noise.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(noise).toEqual([]);
  });
  await page.goto(url.href + hash);
  return page;
}
