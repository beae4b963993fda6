import { chmod, cp, readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { HOST_URL } from '../../sandbox/outlet.js';
import type { Sandbox, SandboxSpec } from '../../sandbox/sandbox.js';
import { oneLine } from '../../text/markdown.js';
import { traceparent } from '../../trace/context.js';
import type { Assignment } from '../assignment.js';
import type { Variables } from '../expansion.js';
import { existing, readResource } from '../harness-files.js';
import { resultPath } from '../result.js';
import { NO_TOKEN } from '../site.js';
import { escapeForShell } from './env-file.js';
import { hostPath, writeGuestFile } from './guest-file.js';
import { readHostFile, type HostFile } from './host-files.js';
import { harnessVariables } from './variables.js';

const BIN = `${GUEST.workspace}/bin`;
/** Only `/sandbox` can be filled from outside, so files for `/tmp` wait here. */
const FOR_TMP = `${GUEST.workspace}/.fullsend/for`;

/** Puts the helper commands and the harness's own files into `root`, and returns the agent's environment. */
export async function furnish(
  root: string,
  assignment: Assignment,
  place: { cwd: string; hasSchema: boolean },
): Promise<Pick<SandboxSpec, 'env' | 'extraPath'>> {
  const { harness, briefing, project, site } = assignment;
  if (harness.agent_input) {
    const folder = hostPath(root, `${GUEST.workspace}/agent-input`);
    await cp(existing(project, harness.agent_input), folder, { recursive: true, dereference: true });
  }

  const prepared = (briefing.prepared ?? []).map(({ src, path }) => ({
    src,
    dest: posix.join(place.cwd, path),
  }));
  const files: HostFile[] = [];
  for (const entry of [...prepared, ...(harness.host_files ?? [])]) {
    const file = await readHostFile(entry, site);
    if (file) files.push(file);
  }
  const helpers = join(project.builtinDir, 'bin');
  for (const name of await readdir(helpers))
    files.push({
      ...(await readResource(project, join(helpers, name))),
      dest: `${BIN}/${name}`,
      mode: 0o755,
    });
  for (const { dest, content, mode } of files) {
    const path = dest.startsWith('/tmp/') ? FOR_TMP + dest : dest;
    await writeGuestFile(root, path, content);
    await chmod(hostPath(root, path), mode);
  }

  const { variables, path } = harnessVariables(ourVariables(assignment, place), files, site);
  const exports = Object.entries(variables).map(
    ([name, value]) => `export ${name}="${escapeForShell(value)}"\n`,
  );
  await writeGuestFile(root, `${GUEST.workspace}/.env`, exports.join(''));
  return { env: variables, extraPath: [BIN, ...path] };
}

export async function deliverToTmp(sandbox: Sandbox, { harness, site }: Assignment): Promise<void> {
  if (!harness.host_files?.some(({ dest }) => dest.startsWith('/tmp/'))) return;
  const argv = ['sh', '-c', '[ ! -d "$0" ] || cp -R "$0/." /tmp', `${FOR_TMP}/tmp`];
  const { code, tail } = await sandbox.exec({ argv, cwd: GUEST.root, signal: site.signal });
  if (code !== 0)
    throw new FullsendError(
      `The host files for /tmp could not be placed: ${oneLine(tail, 300)}`,
      'Give them a `dest` under /sandbox/.',
    );
}

function ourVariables(
  assignment: Assignment,
  { cwd, hasSchema }: { cwd: string; hasSchema: boolean },
): Variables {
  const { request, harness, forge, site } = assignment;
  return {
    FULLSEND_REPO: forge.repo,
    FULLSEND_NUMBER: String(request.number),
    FULLSEND_ROLE: harness.role,
    FULLSEND_SLUG: harness.slug ?? '',
    FULLSEND_TRACE_ID: site.id,
    TRACEPARENT: traceparent(site.id, site.environment),
    FULLSEND_TARGET_REPO_DIR: cwd,
    FULLSEND_CONTEXT_DIR: GUEST.context,
    FULLSEND_OUTPUT_DIR: GUEST.output,
    FULLSEND_OUTPUT_FILE: posix.basename(resultPath(site)),
    FULLSEND_OUTPUT_SCHEMA: hasSchema ? GUEST.schema : '',
    FULLSEND_TIMEOUT_MINUTES: String(harness.timeout_minutes),
    FULLSEND_ITERATION_DEADLINE: String(Math.floor(Date.now() / 1000 + harness.timeout_minutes * 60)),
    ...(harness.allow_runtime_fetch && {
      FULLSEND_FETCH_URL: `${HOST_URL}/fetch-skill`,
      FULLSEND_FETCH_TOKEN: NO_TOKEN,
    }),
  };
}
