import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { PreparedSandbox } from '../sandbox/driver.js';
import { removeSandboxFolder } from '../sandbox/folders.js';
import type { Assignment } from './assignment.js';
import { castAgent } from './cast/cast.js';
import { closeGuard } from './guarding.js';
import type { Host } from './host.js';
import type { Draft } from './outcome.js';
import { setStage } from './stage.js';
import { supervise } from './supervise.js';

/** Has the agent do its work in a sandbox. What it produces goes into the draft, even if this throws. */
export async function work(
  assignment: Assignment,
  { host, prepared, draft }: { host: Host; prepared: PreparedSandbox; draft: Draft },
): Promise<void> {
  const { trace } = assignment;
  const cast = await castAgent(assignment, host);
  prepared.start();
  const root = await mkdtemp(join(host.scratch, 'sandbox-'));
  try {
    const { stage, sandbox } = await trace.phase('sandbox', async () => {
      const stage = await setStage(root, assignment, { host, cast });
      return { stage, sandbox: await prepared.open(stage.spec) };
    });
    await trace
      .phase('agent', () => supervise(assignment, { stage, sandbox, host, draft }))
      .finally(() => sandbox.close())
      .finally(() => closeGuard(stage.guard, draft));
  } finally {
    await removeSandboxFolder(root);
  }
}
