import { GUEST } from '../domain/guest-paths.js';
import type { Installed } from '../runtime/runtime.js';
import type { SandboxSpec } from '../sandbox/sandbox.js';
import { CANARY, type Guard } from '../security/guard.js';
import type { Assignment } from './assignment.js';
import type { Cast } from './cast/cast.js';
import { openGuard } from './guarding.js';
import type { Host } from './host.js';
import { openModelAccess } from './model-access.js';
import { renderPrompt } from './prompts.js';
import { loadResultSchema, schemaPath, type ResultSchema } from './result.js';
import { namesNetwork } from './sandbox-needs.js';
import { hostServices } from './services.js';
import { furnish } from './workspace/furnish.js';
import { hostPath, writeGuestFile } from './workspace/guest-file.js';
import { layOutWorkspace } from './workspace/workspace.js';

/** All that a sandbox and a conversation are made from. */
export interface Stage extends Cast {
  spec: SandboxSpec;
  guard: Guard;
  cwd: string;
  installed: Installed;
  schema: ResultSchema | undefined;
}

/** Installs the runtime and fills `root`, both at once. */
export async function setStage(
  root: string,
  assignment: Assignment,
  { host, cast }: { host: Host; cast: Cast },
): Promise<Stage> {
  const { harness, briefing, project, forge, clone } = assignment;
  const { runtime, endpoint, instructions } = cast;
  const schemaFile = schemaPath(assignment.site);
  const tasks = [
    runtime.install(instructions, {
      ...host,
      ...project,
      render: (name, values) => renderPrompt(project.builtinDir, name, values),
    }),
    layOutWorkspace(root, { briefing, clone, forge, readonlyRepo: harness.readonly_repo ?? false }),
    schemaFile ? loadResultSchema(project.sources, schemaFile) : Promise.resolve(briefing.schema),
  ] as const;
  // If one fails, the others must have stopped writing before the folder is removed.
  await Promise.allSettled(tasks);
  const [installed, { cwd, readOnly }, schema] = await Promise.all(tasks);
  const model = endpoint && (await openModelAccess(endpoint, assignment, { ...host, instructions }));
  if (schema) await writeGuestFile(root, GUEST.schema, schema.text);

  // Before the files are furnished, which must not hold a provider's secret.
  const opened = namesNetwork(harness)
    ? await (await import('./network.js')).openNetwork(assignment, hostPath(root, cwd))
    : undefined;
  const furnished = await furnish(root, assignment, { cwd, hasSchema: schema !== undefined });
  const guarded = await openGuard(assignment, { written: cast.written, canary: furnished.env[CANARY] });
  const network = {
    model,
    ...guarded,
    forge: forge.api,
    ...opened?.policy,
    services: hostServices(assignment.site, schema),
  };
  const spec = {
    root,
    readOnly: [...readOnly, ...installed.mounts],
    ...furnished,
    env: { ...furnished.env, ...opened?.env },
    network,
  };
  return { ...cast, guard: guarded.guard, spec, cwd, installed, schema };
}
