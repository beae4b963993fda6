import { afterEach } from '@jest/globals';
import { loadConfig } from '../../src/config/config.js';
import { directoryReader } from '../../src/config/files.js';
import { openTracker } from '../../src/tracker/open.js';
import { startJira } from '../world/jira.js';

/** Returns a function that opens a fake Jira with a tracker on it. Each is closed after its test. */
export function sites() {
  const opened = [];
  afterEach(() => Promise.all(opened.splice(0).map((jira) => jira.close())));
  return async (settings = {}) => {
    const jira = await startJira();
    opened.push(jira);
    const text = JSON.stringify({ tracker: jira.tracker, ...settings });
    const repo = async (path) => (path === 'config.yaml' ? text : undefined);
    const sources = { repo, builtin: directoryReader('builtin'), label: '.fullsend' };
    const { config } = await loadConfig(sources);
    const lines = [];
    const log = { info: (line) => lines.push(line), warn: (line) => lines.push(line) };
    const connect = (env) =>
      openTracker(config, { environment: { ...jira.env, ...env }, log, onSecret() {} });
    return { jira, sources, config, log, lines, connect };
  };
}
