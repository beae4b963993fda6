import type { Sandbox } from '../sandbox/sandbox.js';
import type { Assignment } from './assignment.js';
import { beginCoding, type Coding } from './coding.js';
import { converse } from './converse.js';
import { deadline } from './deadline.js';
import type { Host } from './host.js';
import type { Draft } from './outcome.js';
import type { Stage } from './stage.js';
import { taskMessage } from './task.js';

/** Sees the agent through its work in an open sandbox. */
export async function supervise(
  assignment: Assignment,
  { stage, sandbox, host, draft }: { stage: Stage; sandbox: Sandbox; host: Host; draft: Draft },
): Promise<void> {
  const { harness, briefing, trace } = assignment;
  const { builtinDir } = assignment.project;
  const { instructions, schema, cwd, runtime } = stage;
  const { root } = stage.spec;
  const transcribe = (line: string) => draft.transcript.add(line);
  const conversation = await stage.installed.open({ instructions, sandbox, root, cwd, trace, transcribe });
  const task = await taskMessage(assignment, { hasSchema: schema !== undefined });

  const { model } = stage.spec.network;
  const { signal, clear } = deadline(model ? AbortSignal.any([host.signal, model.stopped]) : host.signal, {
    minutes: harness.timeout_minutes,
    superseded: briefing.superseded,
  });
  let coding: Coding | undefined;
  try {
    coding = await beginCoding({
      ...assignment,
      sandbox,
      root,
      cwd,
      builtinDir,
      outcomeDir: draft.folder,
      signal,
      log: host.log,
    });
    trace.record({ type: 'agent_start', runtime, model: instructions.agent.model });
    draft.result = await converse([task, coding.notice].filter(Boolean).join('\n\n'), {
      conversation,
      sandbox,
      root,
      schema,
      attempts: harness.validation_loop?.max_iterations ?? 1,
      objections: briefing.objections,
      feedback: coding.feedback.bind(coding),
      builtinDir,
      signal,
      trace,
    });
  } finally {
    clear();
    draft.metrics = {
      runtime,
      model: instructions.agent.model,
      ...conversation.usage(),
      ...(await model?.close()),
    };
    draft.commands = (await coding?.finish()) ?? [];
  }
}
