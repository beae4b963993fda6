import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { sha256 } from '../config/upstream.js';
import { script } from '../run/probe.js';
import { answer, ISSUE, OFF_BY_ONE } from './scene.js';
import { scenes } from './scenes.js';

jest.setTimeout(120_000);
const open = scenes();

/** Laid out as the Go implementation's stock agents are, in our own words. */
const STOCK = {
  'harness/triage.yaml': `---
agent: agents/triage.md
role: triage
slug: acme-triage
host_files:
  - { src: env/cloud.env, dest: /sandbox/workspace/.env.d/cloud.env, expand: true }
  - { src: "\${GOOGLE_APPLICATION_CREDENTIALS}", dest: /tmp/.gcp-credentials.json }
pre_script: scripts/pre.sh
post_script: scripts/post.sh
validation_loop: { script: scripts/check.sh, schema: schemas/result.json, max_iterations: 2 }
forge:
  github:
    skills: [skills/labels/github]
    env:
      runner: { ISSUE_URL: "\${GITHUB_ISSUE_URL}", GH_TOKEN: "\${GH_TOKEN}" }
      sandbox: { ISSUE_URL: "\${GITHUB_ISSUE_URL}", GH_TOKEN: "\${GH_TOKEN}" }
`,
  'agents/triage.md': 'Sort the issue.\n',
  'env/cloud.env': 'export CLAUDE_CODE_USE_VERTEX=1\nexport CLOUD_ML_REGION=${CLOUD_ML_REGION}\n',
  'schemas/result.json': '{"required":["comment"]}',
  'skills/labels/github/SKILL.md': '---\nname: labels\n---\nLabel it.\n',
  'scripts/lib/number.sh': 'number=${ISSUE_URL##*/}\n',
  'scripts/pre.sh': script(`. "$(dirname "$0")/lib/number.sh"
    echo "seen=$number" >>"$FULLSEND_PRESCRIPT_OUTPUT"
    [ "$number" != 2 ] || { echo 'Too soon after the first'; exit 78; }`),
  'scripts/check.sh': script('[ -f "$FULLSEND_OUTPUT_SCHEMA" ] && [ -s output/agent-result.json ]'),
  'scripts/post.sh': script(`. "$(dirname "$0")/lib/number.sh"
    node -p 'require(process.argv[1]).comment' "$FULLSEND_VALIDATED_ITERATION_DIR/agent-result.json" |
      fullsend post-comment --repo "$REPO_FULL_NAME" --number "$number" --marker '<!-- fullsend:triage-agent -->' --token "$GH_TOKEN" --result -`),
};

async function openWithStockBase() {
  const scene = await open();
  const { github, repo } = scene;
  const stock = github.addRepo('acme/stock', { files: STOCK });
  const prefix = `${github.serverUrl}/acme/stock/`;
  const files = {
    '.fullsend/config.yaml': `runtime: dummy\nagents: [harness/triage.yaml]\nallowed_remote_resources: [${prefix}]\n`,
    '.fullsend/harness/triage.yaml': `base: ${prefix}blob/${stock.sha('main')}/harness/triage.yaml#sha256=${sha256(STOCK['harness/triage.yaml'])}\n`,
    '.fullsend/dummy/triage.sh': `[ -z "$CLAUDE_CODE_USE_VERTEX" ] || exit 1\n${answer({ comment: 'Ask @octocat.' })}`,
  };
  repo.push('main', files);
  github.takeEvents();
  return { ...scene, files };
}

test('a harness on a stock-shaped base runs its scripts, and the action says when they skip', async () => {
  const { repo, actions, sticky } = await openWithStockBase();
  repo.openIssue(ISSUE);
  repo.openIssue(ISSUE);
  const [first, second] = await actions.drain();

  expect([first.errors, first.warnings]).toEqual([[], []]);
  expect(first.outputs).toMatchObject({ skipped: 'false', seen: '1' });
  expect(sticky(1, 'triage').body).toMatch(/Ask .*octocat/);
  expect(sticky(1, 'triage').body).not.toContain(' @octocat');
  expect(second.outputs).toMatchObject({ skipped: 'true', 'skip-reason': 'Too soon after the first' });
  expect(sticky(2, 'triage')).toBeUndefined();
});

test("the Go CLI's way of running works, and with --no-post-script writes nothing", async () => {
  const { github, repo, cli, home, files } = await openWithStockBase();
  repo.openIssue(ISSUE);
  mkdirSync(join(home, 'my-repo'));
  for (const folder of ['harness', 'dummy']) mkdirSync(join(home, '.fullsend', folder), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(home, path), text);
  const variables = `\uFEFFexport GH_TOKEN="${github.userToken('maintainer')}"\r\nGITHUB_ISSUE_URL=${github.serverUrl}/acme/widgets/issues/1\r\n`;
  writeFileSync(join(home, 'local.env'), variables);
  const env = { FULLSEND_CACHE_DIR: join(home, 'cache') };
  const args =
    'run triage --fullsend-dir .fullsend --target-repo my-repo --env-file local.env --forge github'.split(
      ' ',
    );

  expect(await cli([...args, '--offline'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/offline/),
  });
  expect(await cli([...args, '--no-post-script'], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Run .*scripts\/post\.sh/),
  });
  expect(github.writes()).toEqual([]);
  expect(await cli([...args, '--keep-sandbox'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/--keep-sandbox is not supported/),
  });
});

test('post-review posts the summary, the verdict and the findings that lie in the diff, unless the head has moved', async () => {
  const { github, repo, cli, home, sticky } = await open();
  const number = repo.openPull({ branch: 'topic', files: OFF_BY_ONE, by: 'author' });
  const finding = { severity: 'high', category: 'logic', file: 'pages.mjs', description: 'One too many.' };
  const review = {
    action: 'Request-Changes',
    head_sha: repo.sha('topic'),
    body: '<!-- head -->\nSee below.\n<details>\n<summary>Notes</summary>\n\nFixes #9\n</details>',
    findings: [2, 90].map((line) => ({ ...finding, line })),
  };
  writeFileSync(join(home, 'review.json'), JSON.stringify(review));
  const args = `post-review --forge github --repo acme/widgets --pr ${number} --result review.json`.split(
    ' ',
  );
  const env = { GH_TOKEN: github.userToken('maintainer') };

  expect((await cli(args, { env })).code).toBe(0);
  expect(sticky(number, 'review').body).toMatch(
    /-->\nSee below\.\n\n<details>\n<summary>Notes<\/summary>\n\nFixes the issue #9/,
  );
  expect(repo.thread(number)).toMatchObject({
    reviews: [{ state: 'CHANGES_REQUESTED' }],
    lineThreads: [{ line: 2 }],
  });

  repo.push('topic', { 'more.txt': 'more\n' });
  expect((await cli(args, { env })).code).toBe(10);
  expect(sticky(number, 'review').body).toContain('was not posted');
  expect(repo.thread(number).reviews).toHaveLength(1);
});

test("issues post-comment edits the comment that has the script's own marker, and a dry run does not", async () => {
  const { github, repo, cli } = await open();
  const number = repo.openIssue(ISSUE);
  function post(text, env) {
    const args = `issues post-comment --tracker github --project acme/widgets --number ${number} --marker <!--notes-->`;
    const posting = cli(args.split(' '), { env: { GITHUB_TOKEN: github.userToken('maintainer'), ...env } });
    posting.child.stdin.end(text);
    return posting;
  }
  await post('First');
  await post('Second');
  expect((await post('Third', { FULLSEND_DRY_RUN: '1' })).stdout).toContain('Third');
  expect(repo.thread(number).comments).toMatchObject([
    { body: expect.stringMatching(/^<!-- notes -->\n.*\nSecond.*Previous run.*First/s) },
  ]);
});
