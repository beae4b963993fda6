import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cli } from '../e2e/scene.js';
import { openBrowser } from './browser.js';
import { linesOf, longRun, outcomeWith, phase, REQUEST, START } from './sample.js';

const home = mkdtempSync(join(tmpdir(), 'fullsend-test-'));
const trace = (...args) => cli(['trace', ...args], { cwd: home, env: { TMPDIR: home } });
let browser;
beforeAll(async () => void (browser = await openBrowser()));
afterAll(async () => {
  await browser?.close();
  rmSync(home, { recursive: true });
});

async function visit(url) {
  const page = await browser.newPage();
  const seen = { problems: [], requests: [] };
  page.on('console', (message) => seen.problems.push(message.text()));
  page.on('pageerror', (error) => seen.problems.push(error.message));
  page.on('request', (request) => seen.requests.push(request.url()));
  await page.goto(url.trim());
  return { page, ...seen, texts: (selector) => page.locator(selector).allTextContents() };
}

test('it shows lanes, totals and events, which can be searched, filtered and picked', async () => {
  const parent = mkdtempSync(join(home, 'download-'));
  outcomeWith(parent, [
    START,
    ...phase(
      'agent',
      REQUEST,
      { type: 'tool_call', tool: 'Read', target: 'src/Pages.js' },
      { type: 'tool_call', tool: 'Grep', target: 'pages', subagent: 'security' },
      { type: 'blocked_request', target: 'example.com:443', why: 'no policy allows it' },
      { type: 'gate_fail', gate: 'npm test', note: 'failed' },
    ),
  ]);
  outcomeWith(parent, [{ ...START, agent: 'fix', at: '2026-01-05T09:00:00.001Z' }, REQUEST]);
  const { page, texts, problems, requests } = await visit((await trace(parent)).stdout);

  expect((await texts('.lane span')).join(', ')).toBe(
    'review #7, model, review, security, gates and network, fix #7, model, fix, gates and network',
  );
  expect((await texts('dd')).slice(1)).toEqual(['$0.50', '2,400', '60', '2', '0 of 1', '1']);
  await page.locator('canvas').nth(3).click();
  expect(await texts('#detail pre')).toEqual(['pages']);
  await page.keyboard.press('ArrowDown');
  expect(await texts('#detail pre')).toEqual(['example.com:443: no policy allows it']);
  await page.fill('#search', 'PAGES');
  expect(await texts('.row b')).toEqual(['Read', 'Grep']);
  await page.fill('#search', '');
  await page.getByRole('button', { name: 'Gates' }).click();
  expect(await texts('.row code')).toEqual(['npm test · failed']);
  expect([problems, requests.length]).toEqual([[], 1]);
});

test('hostile text stays text, and the policy stops a script that got in anyway', async () => {
  const text = `</script><img src=x onerror="document.title='run'"><!-- script --><script>$& $' "\\ \u2028`;
  const folder = outcomeWith(home, [
    { ...START, repo: text, agent: text, actor: text },
    ...phase(
      text,
      { type: 'agent_start', runtime: text, model: text, color: 'url(x)', purpose: text },
      { type: 'tool_call', tool: text, target: text, subagent: text },
      { type: 'gate_fail', gate: text },
      { type: 'touched', path: 'safe\u202Etxt.sh', change: 'added' },
    ),
    { type: 'run_end', status: text },
  ]);
  const { page, texts, problems, requests } = await visit((await trace(folder)).stdout);

  await page.locator('.row').nth(3).click();
  expect(await texts('#detail pre')).toEqual([text]);
  expect(await texts('.row code')).toContain('safe\uFFFDtxt.sh');
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 2]);
  expect([problems, requests.length]).toEqual([[], 1]);
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(
    /TrustedScript|Content Security/,
  );
  expect(await page.evaluate('window.ran')).toBeUndefined();
});

test('all of 50,000 events can be reached, with only those in sight in the document', async () => {
  const { page, texts } = await visit((await trace(outcomeWith(home, longRun(50_000)))).stdout);
  expect(await page.locator('.row').count()).toBeLessThan(50);
  await page.evaluate('document.getElementById("list").scrollTop = 1e9');
  await page.getByText('part-49996/').waitFor();
  await page.fill('#search', 'part-31234/');
  expect(await texts('.row code')).toEqual(['src/packages/part-31234/index.ts']);
});

test('--follow shows events as they are written, keeps the search, and serves only its own path', async () => {
  const folder = outcomeWith(home, [START, { type: 'phase_start', phase: 'agent' }]);
  const following = trace('--follow', folder);
  try {
    const [url] = await once(following.child.stdout, 'data');
    const { page, texts } = await visit(url);
    await page.fill('#search', 'bash');
    const line = linesOf([{ type: 'tool_call', tool: 'Bash', target: 'npm test' }], 2);
    appendFileSync(join(folder, 'trace.jsonl'), `${line}{"at":"half a li`);
    await page.getByText('npm test').waitFor();
    expect([await texts('.row b'), await texts('#runs b')]).toEqual([['Bash'], ['unfinished']]);
    expect((await fetch(new URL('/changes', url))).status).toBe(404);
  } finally {
    following.child.kill('SIGINT');
  }
  expect((await following).code).toBe(0);
});
