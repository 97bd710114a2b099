// Remakes the README's picture from the example transcripts: npm run build && node scripts/picture.mjs [dist folder]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startBrowser } from './browser.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const [dist = 'dist'] = process.argv.slice(2);
const PICTURE = 'docs/report.png';
const WIDTH = 1160;

const check = [`${dist}/cli.js`, 'check', 'examples/transcripts/false-claim.jsonl', '--format', 'html'];
const { status, stdout, stderr } = spawnSync(process.execPath, check, { encoding: 'utf8' });
if (status !== 1) throw new Error(`The example should fail the gate, but check ended with ${status}.\n${stderr}`);

const browser = await startBrowser();
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 } });
  await page.setContent(stdout);
  await page.getByRole('checkbox', { name: 'Note' }).uncheck();
  await page.getByRole('combobox', { name: 'Moments to show' }).selectOption('Edits, runs and claims');
  await page.evaluate('scrollTo(0, 0)');
  const { y, height } = await page.locator('#session-1').boundingBox();
  await page.screenshot({ path: PICTURE, fullPage: true, clip: { x: 0, y: 0, width: WIDTH, height: y + height + 16 } });
} finally {
  await browser.close();
}
