import { beforeAll, expect, test } from '@jest/globals';
import { cacheClaudeCode } from '../runtime/cache.js';
import { afterTest } from '../sandbox/fixture.js';
import { POOL, ROLE, startClouds } from '../world/clouds.js';
import { shell, steps } from '../world/model.js';
import { CLOUD_TOKEN } from '../world/model/clouds.js';
import { ISSUE, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

test.each([
  [
    'Vertex',
    { FULLSEND_GCP_WIF_PROVIDER: POOL, FULLSEND_GCP_PROJECT_ID: 'ours', FULLSEND_GCP_REGION: 'us-east5' },
    /^\/v1\/projects\/ours\/locations\/us-east5\/.*:streamRawPredict$/,
  ],
  ['Bedrock', { FULLSEND_AWS_ROLE_ARN: ROLE }, /^\/model\/.*claude.*\/invoke-with-response-stream$/],
])('Claude Code triages on %s with no stored key', async (_, settings, path) => {
  const { github, repo, model, actions, status } = await open({
    script: steps(shell('env; sh -e .fullsend/dummy/triage.sh')),
    config: { roles: ['triage'] },
  });
  const clouds = await startClouds(github, model);
  afterTest(clouds.close);
  const issue = repo.openIssue(ISSUE);
  const results = await actions.drain({
    secrets: { ...clouds.env, ...settings, ANTHROPIC_API_KEY: '' },
    permissions: { 'id-token': 'write' },
  });

  expect(runsOf(results)).toEqual(['triage: success']);
  expect(model.requests.map((request) => request.path)).toEqual(Array(2).fill(expect.stringMatching(path)));
  expect(status(issue)[0].body).toContain('Cost: under $0.01');
  expect(results[0].log).not.toMatch(/blocked/i);
  expect(model.requests[1].results.join() + results[0].log).not.toContain(CLOUD_TOKEN);
});
