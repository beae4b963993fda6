import { afterEach, beforeEach } from '@jest/globals';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { startGitHub } from '../world/github.js';

/** A fresh fake GitHub for each test, with the private repository acme/widgets. */
export function useGitHub() {
  const world = {
    connect(options = {}) {
      const record = (message) => world.logged.push(message);
      const log = { info: record, warn: record, error: record };
      const onSecret = (secret) => world.secrets.push(secret);
      return connectGitHub({ ...world.repo.connection(), onSecret, log, ...options });
    },
  };
  beforeEach(async () => {
    const github = await startGitHub();
    const repo = github.addRepo('acme/widgets', { private: true, files: { 'a.js': 'one\n' } });
    Object.assign(world, { github, repo, logged: [], secrets: [] });
  });
  afterEach(() => world.github.close());
  return world;
}
