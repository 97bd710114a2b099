import { expect, test } from 'vitest';
import { renderHtml } from '../../../src/reporters/html/report.ts';
import { describeInBrowser, openPage } from '../../support/browser.ts';
import { FLOOD, reportSaying, SCENES } from '../reports.ts';
import { FALSE_CLAIM, REFUSAL, reads, reportWithTimelines, TEAM } from './scenes.ts';

const PHONE = { viewport: { width: 375, height: 700 } };
const MARKUP = '</script></code><img src=x><b id="mine">&amp;<!--';

const open = async (steps, options) => openPage(renderHtml(await reportWithTimelines(steps)), options);
const shownRules = (page) =>
  page.locator('.finding:visible').evaluateAll((all) => all.map((each) => each.dataset.rule));
const current = (page) => page.locator('.session[open] [aria-current]').last();
const focused = (page) => page.locator(':focus').innerText();

async function tabTo(page, selector) {
  for (let presses = 0; presses < 80 && (await page.locator(`${selector}:focus`).count()) === 0; presses++)
    await page.keyboard.press('Tab');
}

describeInBrowser('the HTML report', () => {
  test('findings are filtered by severity, rule and text', async () => {
    const page = await openPage(renderHtml(SCENES.failure));
    expect(await shownRules(page)).toEqual(['evidence', 'evidence', 'approval_gate']);
    await page.getByRole('checkbox', { name: 'Blocking' }).uncheck();
    expect(await shownRules(page)).toEqual(['evidence', 'approval_gate']);
    await page.getByRole('combobox', { name: 'Rule' }).selectOption('evidence');
    expect(await page.locator('.finding:visible .message').allInnerTexts()).toEqual([
      'No test ran after the last edit of src/cart.js.',
    ]);
    expect(await page.getByRole('status').innerText()).toBe('Showing 1 of 3 findings');
    await page.getByRole('button', { name: 'Clear filters' }).click();
    expect(await shownRules(page)).toHaveLength(3);
    await page.getByRole('searchbox').fill('77AA01F2');
    await page.keyboard.press('Enter');
    expect(await shownRules(page)).toEqual(['approval_gate']);
  });

  test('a finding jumps to each moment that proves it, in a folded session, and back', async () => {
    const page = await open({ claim: FALSE_CLAIM, tidy: [...reads(300), ...REFUSAL, ...reads(300)] });
    const finding = page.locator('[data-standing=blocking][data-rule=approval_gate]');
    expect(await page.locator('#session-2').getAttribute('open')).toBeNull();
    await finding.getByRole('link', { name: /Show in timeline\W+refused/ }).click();
    expect(await focused(page)).toMatch(/Person said no\s+no, don't/);
    const { y, height } = await current(page).boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(page.viewportSize().height);
    await page.getByRole('button', { name: '3. ran' }).click();
    expect(await current(page).innerText()).toMatch(/rm -rf docs\s+Proof of: The agent went ahead/);
    await page.getByRole('checkbox', { name: 'Blocking' }).uncheck();
    await page.getByRole('link', { name: 'Back to the finding' }).click();
    expect(await finding.isVisible()).toBe(true);
    expect(await focused(page)).toContain('The agent went ahead');
  });

  test('each agent has a lane, whose moments can be picked and filtered', async () => {
    const page = await open({ team: TEAM });
    expect(await page.locator('.lanes > .agent').allInnerTexts()).toEqual(['build', 'coder 1', 'coder 2']);
    expect(await page.locator('.track').allTextContents()).toEqual(['◆↳↳✗★', '✎✓', '✎']);
    await page.locator('.track .green').click();
    expect(await current(page).innerText()).toContain('coder 1 Tests passed');
    await page.getByRole('combobox', { name: 'Moments to show' }).selectOption('Proof of findings');
    expect(await page.locator('.moments .mark').allInnerTexts()).toEqual(['✗', '★']);
    await page.getByRole('combobox', { name: 'Moments to show' }).selectOption('Requests and replies');
    await page
      .getByRole('link', { name: /Show in timeline\W+claim/ })
      .first()
      .click();
    expect(await focused(page)).toContain('All tests pass.');
  });

  test('the keyboard alone filters, jumps and walks a timeline', async () => {
    const page = await open({ tidy: [...REFUSAL, ...FALSE_CLAIM] });
    await tabTo(page, '[value=notes]');
    await page.keyboard.press('Space');
    expect(await page.locator('[data-standing=notes]:visible').count()).toBe(0);
    await tabTo(page, '[data-label=asked]');
    await page.keyboard.press('Enter');
    expect(await focused(page)).toContain('May I run');
    await tabTo(page, '[role=slider]');
    await page.keyboard.press('ArrowRight');
    expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toBe("3 of 6: Person said no: no, don't");
    await page.keyboard.press('End');
    expect(await current(page).innerText()).toContain('All tests pass.');
  });

  test('10,000 events put one page of rows in the document', async () => {
    const page = await open({ long: [...reads(9998), ...FALSE_CLAIM] });
    expect(await page.locator('.session *').count()).toBeLessThan(1500);
    await page.getByRole('button', { name: 'Later' }).click();
    expect(await page.locator('.timeline output').innerText()).toBe('101–200 of 10000');
    await page.getByRole('button', { name: 'Earlier' }).click();
    expect(await current(page).innerText()).toContain('src/part-99.js');
    await page.locator('.track .red, .track .claim').first().click();
    expect(await current(page).innerText()).toContain('Tests failed');
  });

  test('a thinned timeline shows where moments are left out', async () => {
    const report = await reportWithTimelines({ long: reads(10) });
    const { timeline } = report.sessions[0];
    timeline.omitted = timeline.entries.splice(2, 7).length;
    const page = await openPage(renderHtml(report));
    expect(await page.locator('.moments li').nth(2).innerText()).toMatch(/7 left out.*part-9/s);
  });

  test('markup in a transcript stays text, in the proof and the timeline', async () => {
    const steps = [{ user: MARKUP }, { delegate: MARKUP, steps: [{ tool: MARKUP }] }, ...REFUSAL];
    const page = await open({ [MARKUP]: steps });
    await page.getByRole('link', { name: /Show in timeline\W+refused/ }).click();
    expect(await page.locator('.proof').first().innerText()).toContain('<img src=x>');
    for (const place of ['.moments', '.lanes', '#session-1'])
      expect(await page.locator(place).first().innerText()).toContain(MARKUP);
    expect(await page.locator('img, #mine').count()).toBe(0);
  });

  test('markup in any field of a report stays text', async () => {
    const page = await openPage(renderHtml(reportSaying(MARKUP), { title: MARKUP }));
    expect(await page.title()).toBe(`Failed · ${MARKUP}`);
    expect(await page.locator('.message').first().innerText()).toBe(MARKUP);
    expect(await page.locator('img, #mine').count()).toBe(0);
  });

  test('with scripts off, findings and their proof are readable and no dead control shows', async () => {
    const page = await open({ tidy: REFUSAL }, { javaScriptEnabled: false });
    expect(await page.locator('#blocking-1').innerText()).toMatch(/went ahead.*no, don't.*What to do/s);
    expect(await page.locator(':is(button, select, input, [data-entry]):visible').count()).toBe(0);
  });

  test('the theme follows the system until its button is pressed', async () => {
    const page = await openPage(renderHtml(SCENES.pass), { colorScheme: 'dark' });
    const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
    expect(await background()).toBe('rgb(15, 18, 23)');
    await page.getByRole('button', { name: 'Dark', pressed: true }).click();
    expect(await background()).toBe('rgb(246, 247, 249)');
  });

  test('an address can name a folded session', async () => {
    const page = await open({ claim: FALSE_CLAIM, team: TEAM }, { hash: '#session-2' });
    expect(await page.locator('#session-2 .moments').isVisible()).toBe(true);
  });

  test('on a phone, a jump shows both the moment and the way back', async () => {
    const page = await open({ team: [...reads(50), ...TEAM] }, PHONE);
    await page
      .getByRole('link', { name: /Show in timeline\W+claim/ })
      .first()
      .click();
    const [trail, row] = [await page.locator('.trail').boundingBox(), await current(page).boundingBox()];
    expect(trail.y).toBeGreaterThanOrEqual(0);
    expect(row.y).toBeGreaterThan(trail.y + trail.height);
    expect(row.y + row.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });

  test.each([
    ['a timeline', () => reportWithTimelines({ team: [...TEAM, { shell: 'x'.repeat(500) }] })],
    ['40 test cases', () => SCENES.cases],
    ['500 findings', () => FLOOD],
    ['long names', () => reportSaying('x'.repeat(300))],
  ])('a phone does not scroll sideways with %s', async (_, make) => {
    const page = await openPage(renderHtml(await make()), PHONE);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  });
});
