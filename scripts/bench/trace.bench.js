import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cli } from '../../test/e2e/scene.js';
import { openBrowser } from '../../test/trace/browser.js';
import { longRun, outcomeWith } from '../../test/trace/sample.js';
import { median, millisecondsOf } from './timing.js';

export async function* measure() {
  const home = mkdtempSync(join(tmpdir(), 'fullsend-bench-'));
  const folder = outcomeWith(home, longRun(50_000));
  const browser = await openBrowser();
  const [opening, searching] = [[], []];
  for (let round = 0; round < 5; round++) {
    const page = await browser.newPage();
    const painted = () =>
      page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    opening.push(
      await millisecondsOf(async () => {
        const { stdout } = await cli(['trace', folder], { cwd: home, env: { TMPDIR: home } });
        await page.goto(stdout.trim());
        await painted();
      }),
    );
    if ((await page.locator('.row').count()) === 0) throw new Error('The page shows no events.');
    searching.push(await millisecondsOf(() => page.fill('#search', 'part-49').then(painted)));
    await page.close();
  }
  await browser.close();
  rmSync(home, { recursive: true });
  yield {
    label: 'A trace of 50,000 events, from `fullsend trace` to the painted page',
    value: median(opening),
    most: 2000,
    unit: 'ms',
  };
  yield { label: '  a search in it', value: median(searching), most: 300, unit: 'ms' };
}
