import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { levelOf, type Phase } from '../../config/privileges.js';
import { writeFiles } from '../../sandbox/folders.js';
import { traceparent } from '../../trace/context.js';
import { expandAll, type Variables } from '../expansion.js';
import { forgeTokens, isExternal, NO_TOKEN, type Site } from '../site.js';
import { escapeForShell } from '../workspace/env-file.js';

/** What programs need in order to run on this machine. Anything else reaches a script through `env.runner`. */
const INHERITED = new RegExp(
  `^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LC_\\w+|CI|GH_HOST|FULLSEND_DRY_RUN',
    '(GITHUB|RUNNER)_(?!STATE$|\\w*(TOKEN|SECRET|KEY|PASSWORD))\\w+',
    '(HTTPS?|NO|ALL)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(CURL|REQUESTS)_CA_BUNDLE|GIT_SSL_CAINFO',
    'LD_LIBRARY_PATH|VIRTUAL_ENV|PYENV_(ROOT|VERSION)|JAVA_HOME|GOROOT|GOPATH|(CARGO|RUSTUP)_HOME',
  ].join('|')})$`,
  'i',
);

export function inherited({ environment, secrets }: Site): Variables {
  return withoutSecrets(
    Object.entries(environment).filter(([name]) => INHERITED.test(name)),
    secrets,
  );
}

export function withoutSecrets(variables: [string, string | undefined][], secrets: string[]): Variables {
  return Object.fromEntries(
    variables.flatMap(([name, value]) =>
      value === undefined || secrets.some((secret) => secret && value.includes(secret))
        ? []
        : [[name, value]],
    ),
  );
}

export async function scriptEnvironment(phase: Phase, site: Site): Promise<Variables> {
  const { harness, environment } = site;
  const tokens = forgeTokens(await tokenFor(phase, site));
  const ours = inherited(site);
  return {
    ...(isExternal(site) && { FULLSEND_DRY_RUN: '1' }),
    ...ours,
    ...site.exported,
    ...tokens,
    ...expandAll(harness.env?.runner, { ...site.references, ...tokens }),
    ...(site.dryRun && { FULLSEND_DRY_RUN: '1' }),
    PATH: `${await helperFolder(site)}:${ours.PATH ?? ''}`,
    PYTHONDONTWRITEBYTECODE: '1',
    TRACEPARENT: traceparent(site.id, environment),
    FULLSEND_AGENT: site.request.agent,
    FULLSEND_KEEP_HISTORY: String(site.project.config.keep_history),
    FULLSEND_RUN_DIR: site.runDir,
  };
}

/** Where the only token can write, a script that may only read gets none. */
async function tokenFor(phase: Phase, { harness, forges, dryRun, log }: Site): Promise<string> {
  const writes = levelOf(harness, phase) === 'write' && !dryRun;
  const credential = await (
    writes ? forges.writer(harness.role) : forges.reader(harness.role)
  ).api?.credential();
  if (!credential) return NO_TOKEN;
  if (writes || credential.scoped) return credential.token;
  if (phase !== 'runtime')
    log.warn(
      `The ${phase} may only read, and this token can write, so it gets none. An App or the mint can issue one that only reads.`,
    );
  return NO_TOKEN;
}

async function helperFolder({ scratch, installRoot }: Site): Promise<string> {
  const command = [process.execPath, join(installRoot, 'dist/cli/index.js')].map(
    (word) => `"${escapeForShell(word)}"`,
  );
  await writeFiles(scratch, { 'bin/fullsend': `#!/bin/sh\nexec ${command.join(' ')} "$@"\n` });
  await chmod(join(scratch, 'bin/fullsend'), 0o755);
  return join(scratch, 'bin');
}
