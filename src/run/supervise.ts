import { messageOf } from '../domain/errors.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { Assignment } from './assignment.js';
import { beginCoding, type Coding } from './coding/coding.js';
import { converse } from './converse.js';
import { deadline } from './deadline.js';
import type { Host } from './host.js';
import { Inspector } from './inspector.js';
import type { Draft } from './outcome.js';
import { hasHostScripts } from './scripts/host-scripts.js';
import { Iterations } from './scripts/iterations.js';
import type { Stage } from './stage.js';
import { taskMessage } from './task.js';
import { deliverToTmp } from './workspace/furnish.js';

/** Sees the agent through its work in an open sandbox. */
export async function supervise(
  assignment: Assignment,
  { stage, sandbox, host, draft }: { stage: Stage; sandbox: Sandbox; host: Host; draft: Draft },
): Promise<void> {
  const { harness, briefing, site, trace } = assignment;
  const { builtinDir } = assignment.project;
  const { instructions, schema, cwd, endpoint, guard } = stage;
  const runtime = stage.runtime.name;
  const { root } = stage.spec;
  const transcribe = (line: string) => draft.transcript.add(line);
  const conversation = stage.installed.open({ sandbox, connection: endpoint, cwd, trace, transcribe });
  await deliverToTmp(sandbox, assignment);
  const task = await taskMessage(assignment, { hasSchema: schema !== undefined, template: stage.template });

  const { model } = stage.spec.network;
  const { signal, clear } = deadline(
    AbortSignal.any([host.signal, guard.stopped, model?.stopped ?? []].flat()),
    {
      minutes: harness.timeout_minutes,
      superseded: briefing.superseded,
    },
  );
  let coding: Coding | undefined;
  let failure: { error: unknown } | undefined;
  try {
    coding = await beginCoding({
      ...assignment,
      sandbox,
      guard,
      root,
      cwd,
      builtinDir,
      outcomeDir: draft.folder,
      signal,
      log: host.log,
    });
    const agent = { root, checkout: coding.checkout, briefing, transcript: draft.transcript };
    const iterations = hasHostScripts(harness) ? new Iterations(site, agent) : undefined;
    trace.record({
      type: 'agent_start',
      runtime,
      provider: endpoint?.provider,
      model: instructions.agent.model,
      color: harness.color,
      purpose: harness.description,
    });
    draft.result = await converse(
      [task, ...(briefing.guidance ?? []), coding.notice].filter(Boolean).join('\n\n'),
      {
        conversation,
        inspector: new Inspector(site, { sandbox, root, schema, iterations, trace }),
        attempts: harness.validation_loop?.max_iterations ?? (briefing.schema ? 3 : 1),
        objections: briefing.objections,
        feedback: coding.feedback.bind(coding),
        signal,
      },
    );
    // A `verify` command that was cancelled throws nothing, so the run would count as completed.
    host.signal.throwIfAborted();
  } catch (error) {
    failure = { error };
  } finally {
    clear();
    draft.metrics = {
      runtime,
      model: instructions.agent.model,
      ...(stage.onePass && { onePass: true }),
      toolCalls: conversation.toolCalls(),
      ...(await model?.close()),
    };
  }
  // Whatever stopped the agent may stop this too, and is the cause to report.
  draft.commands = await coding?.finish().catch((error: unknown) => {
    if (!failure) throw error;
    host.log.warn(`The agent's work could not be brought back. ${messageOf(error)}`);
    return undefined;
  });
  if (failure) throw failure.error;
}
