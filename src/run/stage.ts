import { findEntry } from '../config/config.js';
import { GUEST } from '../domain/guest-paths.js';
import type { Installed, Instructions } from '../runtime/runtime.js';
import { findRuntime } from '../runtime/runtimes.js';
import type { SandboxSpec } from '../sandbox/sandbox.js';
import type { Assignment } from './assignment.js';
import { furnish } from './furnish.js';
import { writeGuestFile } from './guest-file.js';
import type { Host } from './host.js';
import { loadInstructions } from './instructions.js';
import { openModelAccess } from './model-access.js';
import { loadResultSchema, schemaPath, type ResultSchema } from './result.js';
import { hostServices } from './services.js';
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
  const schemaFile = schemaPath(assignment.site);
  const tasks = [
    findRuntime(runtime).install({ environment, fullsendDir: project.fullsendDir, log }),
    layOutWorkspace(root, { briefing, clone, forge, readonlyRepo: harness.readonly_repo ?? false }),
    loadInstructions(request.agent, harness, {
      ...host,
      project,
      clone,
      delegates: briefing.delegates ?? true,
    }),
    schemaFile ? loadResultSchema(project.sources, schemaFile) : undefined,
  ] as const;
  // If one fails, the others must have stopped writing before the folder is removed.
  await Promise.allSettled(tasks);
  const [installed, { cwd, readOnly }, instructions, schema] = await Promise.all(tasks);
  const model =
    installed.model && (await openModelAccess(installed.model, assignment, { ...host, instructions }));
  if (schema) await writeGuestFile(root, GUEST.schema, schema.text);

  const furnished = await furnish(root, assignment, { cwd, hasSchema: schema !== undefined });
  const network = { model, forge: forge.api, services: hostServices(schema) };
  const spec = { root, readOnly: [...readOnly, ...installed.mounts], ...furnished, network };
  return { spec, cwd, runtime, installed, instructions, schema };
}
