import { findEntry } from '../config/config.js';
import { GUEST } from '../domain/guest-paths.js';
import type { Installed, Instructions } from '../runtime/runtime.js';
import { findRuntime } from '../runtime/runtimes.js';
import type { SandboxSpec } from '../sandbox/sandbox.js';
import type { Assignment } from './assignment.js';
import { writeGuestFile } from './guest-file.js';
import type { Host } from './host.js';
import { loadInstructions } from './instructions.js';
import { openModelAccess } from './model-access.js';
import { loadResultSchema, type ResultSchema } from './result.js';
import { sandboxVariables } from './variables.js';
import { layOutWorkspace } from './workspace.js';

/** All that a sandbox and a conversation are made from. */
export interface Stage {
  spec: SandboxSpec;
  cwd: string;
  runtime: string;
  installed: Installed;
  instructions: Instructions;
  schema: ResultSchema | undefined;
}

/** Installs the runtime, fills `root` and reads the instructions, all at once. */
export async function setStage(root: string, assignment: Assignment, host: Host): Promise<Stage> {
  const { request, harness, briefing, project, forge, clone } = assignment;
  const { environment, log } = host;
  const runtime = findEntry(project.config, request.agent)?.runtime ?? project.config.runtime;
  const schemaPath = harness.validation_loop?.schema;
  const tasks = [
    findRuntime(runtime).install({ environment, fullsendDir: project.fullsendDir, log }),
    layOutWorkspace(root, { briefing, clone, forge, readonlyRepo: harness.readonly_repo ?? false }),
    loadInstructions(request.agent, harness, {
      ...host,
      project,
      clone,
      delegates: briefing.delegates ?? true,
    }),
    schemaPath ? loadResultSchema(project.sources, schemaPath) : undefined,
  ] as const;
  // If one fails, the others must have stopped writing before the folder is removed.
  await Promise.allSettled(tasks);
  const [installed, { cwd, readOnly }, instructions, schema] = await Promise.all(tasks);
  const model =
    installed.model && (await openModelAccess(installed.model, assignment, { ...host, instructions }));
  if (schema) await writeGuestFile(root, GUEST.schema, schema.text);

  const ours = {
    FULLSEND_REPO: forge.repo,
    FULLSEND_NUMBER: String(request.number),
    FULLSEND_ROLE: harness.role,
    FULLSEND_TARGET_REPO_DIR: cwd,
    FULLSEND_CONTEXT_DIR: GUEST.context,
    FULLSEND_OUTPUT_DIR: GUEST.output,
    FULLSEND_OUTPUT_SCHEMA: schema ? GUEST.schema : '',
    FULLSEND_TIMEOUT_MINUTES: String(harness.timeout_minutes),
  };
  const { variables, dropped } = sandboxVariables(harness, { ours, environment, secrets: host.secrets });
  if (dropped.length > 0) {
    log.warn(
      `Left out of the sandbox as reserved, invalid or a credential: ${dropped.join(', ')}. Remove them from \`env.sandbox\`.`,
    );
  }
  const network = { model, forge: forge.api };
  const spec = { root, readOnly: [...readOnly, ...installed.mounts], env: variables, network };
  return { spec, cwd, runtime, installed, instructions, schema };
}
