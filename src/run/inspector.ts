import { messageOf } from '../domain/errors.js';
import { GUEST } from '../domain/guest-paths.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { codeBlock } from '../text/markdown.js';
import { redact } from '../text/secrets.js';
import type { Trace } from '../trace/trace.js';
import { Superseded } from './deadline.js';
import { renderPrompt } from './prompts.js';
import { readResult, resultPath, type ResultSchema } from './result.js';
import { failureOf } from './scripts/execute.js';
import { isScript } from './scripts/host-scripts.js';
import type { Iterations } from './scripts/iterations.js';
import type { Site } from './site.js';

const MAX_FEEDBACK = 10 * 1024;

export interface Rejection {
  /** For people. */
  problem: string;
  /** For the agent. */
  message: string;
}

/** The ending's code for a run whose agent failed but left a result, which a post-script may still report. */
export const AGENT_FAILED = 'agent-failed';

export class FailedWithResult extends Error {
  constructor(
    readonly result: object,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

/** Judges what the agent has left: by the schema, then by the validation script. */
export class Inspector {
  constructor(
    private readonly site: Site,
    private readonly run: {
      sandbox: Sandbox;
      root: string;
      schema: ResultSchema | undefined;
      /** Present when the harness has scripts. */
      iterations: Iterations | undefined;
      trace: Trace;
    },
  ) {}

  async inspect(): Promise<{ result: unknown; rejection: Rejection | undefined }> {
    const { sandbox, root, schema, iterations } = this.run;
    await sandbox.collect([GUEST.output]);
    await iterations?.record();
    const { result, problems } = await readResult(root, resultPath(this.site), schema);
    return { result, rejection: (await this.gate('schema', problems)) ?? (await this.validate()) };
  }

  /** For scripts, an agent that failed may yet have left enough. Otherwise this throws the agent's error. */
  async salvage(error: unknown, deadline: AbortSignal): Promise<unknown> {
    const { harness, signal, log, secrets } = this.site;
    const loop = harness.validation_loop;
    const mayCount = loop ? loop.script : isScript(harness.post_script) && !deadline.aborted;
    if (!mayCount || signal.aborted || error instanceof Superseded) throw error;
    const { result, rejection } = await this.inspect();
    if (!loop && typeof result === 'object' && result) throw new FailedWithResult(result, error);
    if (!loop || rejection) throw error;
    log.warn(
      `${await redact(messageOf(error), secrets)} What it left passed validation, so the run goes on.`,
    );
    return result;
  }

  async gate(gate: string, problems: string[]): Promise<Rejection | undefined> {
    this.note(gate, problems.join(' '));
    if (problems.length === 0) return undefined;
    const listed = problems.map((problem) => `- ${problem}`).join('\n');
    return {
      problem: problems.slice(0, 3).join(' '),
      message: await this.prompt('correct', { problems: listed }),
    };
  }

  private async validate(): Promise<Rejection | undefined> {
    const { script, feedback_mode: mode } = this.site.harness.validation_loop ?? {};
    const execution = script ? await this.run.iterations?.validate(script) : undefined;
    if (!execution) return undefined;
    const problem = execution.code === 0 ? '' : failureOf(execution).problem;
    this.note('validation script', problem);
    if (!problem) return undefined;
    const printed = { output: codeBlock(execution.output.slice(-MAX_FEEDBACK)) };
    const output = mode === 'none' ? '' : await this.prompt('rejected-output', printed);
    return { problem, message: await this.prompt('rejected', { output }) };
  }

  private note(gate: string, note: string): void {
    this.run.trace.record(note ? { type: 'gate_fail', gate, note } : { type: 'gate_pass', gate });
  }

  private prompt(name: string, values: Record<string, string>): Promise<string> {
    return renderPrompt(this.site.project.builtinDir, name, { ...values, result: resultPath(this.site) });
  }
}
