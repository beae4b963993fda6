import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { directoryReader } from '../../src/config/files.js';
import { openRemote } from '../../src/config/remote/remote.js';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { originCheck } from '../../src/forge/github/origin.js';
import { poll } from '../../src/poll/poll.js';
import { plainLog } from '../../src/text/log.js';
import { PROJECT } from '../e2e/scene.js';
import { openPolling, origin } from './polling.js';

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((scene) => scene.close())));

/** A scene that closes with its test. Its `poll` runs in this process. */
export async function open(options) {
  const scene = await openPolling(options);
  opened.push(scene);
  const { github, repo } = scene;
  const { control: forge } = connectGitHub({ ...repo.connection(), onSecret() {}, log: plainLog(() => {}) });
  function pollHere({ dryRun, env = origin(repo) } = {}) {
    return poll({
      forge,
      fullsendDir: '.fullsend',
      builtin: directoryReader(join(PROJECT, 'builtin')),
      remote: openRemote({ environment: {}, token: () => undefined }),
      verifyOrigin: dryRun ? undefined : originCheck({ GITHUB_API_URL: github.url, ...env }),
    });
  }
  async function due() {
    const { starts, problems } = await pollHere({ dryRun: true });
    if (problems.length > 0) throw new Error(problems.join(' '));
    return starts.map(({ agent, number }) => `${agent} #${number}`).sort();
  }
  return { ...scene, forge, poll: pollHere, due };
}
