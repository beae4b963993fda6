import { numberSetting } from '../../config/runner-settings.js';
import { FullsendError } from '../../domain/errors.js';
import type { CommandReport } from '../../domain/outcome.js';
import { Refusal } from '../../git/breach.js';
import { codeBlock, inlineCode, oneLine } from '../../text/markdown.js';
import { renderPrompt } from '../prompts.js';
import { isScript } from '../scripts/host-scripts.js';
import { GuestCheckout, type Survey } from './checkout.js';
import { execute, reportOf, resultOf, shellCheck } from './commands.js';
import { checkWork, keepCommits, keepUncommitted, type Work } from './keep.js';
import { footingOf, type CodingOptions } from './options.js';
import { unverified, verify } from './verify.js';

type CheckoutState = Omit<Survey, 'bundle'> & { work: Work };

/** Runs `setup:`. */
export async function beginCoding(options: CodingOptions): Promise<Coding> {
  const { head, bases } = footingOf(options.briefing);
  const retries = numberSetting(options.settings, 'MAX_RETRIES') ?? 1;
  const checkout = new GuestCheckout(options, [head, ...bases]);
  const setup = await runSetup(options);
  options.signal.throwIfAborted();
  if (setup.length > 0) await checkout.excludeUntracked();

  const failed = setup.find(({ result }) => result !== 'passed');
  // A branch may have broken its own set-up, and the agent may be here to repair that.
  if (failed && bases.includes(head)) {
    throw new FullsendError(
      `The setup command ${inlineCode(failed.run)} failed: ${oneLine(failed.tail?.slice(-500) ?? '', 500)}`,
      "Correct it in the harness's `setup`, and list any host that it needs in `registries`.",
    );
  }
  const notice =
    failed && (await renderPrompt(options.builtinDir, 'setup-failed', { failures: showFailures([failed]) }));
  return new Coding(options, checkout, { setup, notice, retries });
}

/** The host's side of an agent that commits: it verifies the commits and brings them back. */
export class Coding {
  /** What the agent should know before it starts. */
  readonly notice: string | undefined;
  private readonly setup: CommandReport[];
  private retries: number;
  private reminded = false;
  /** How things stood when the agent had its last word. */
  private final: CheckoutState | undefined;
  private verified: { tip: string; reports: CommandReport[] } | undefined;

  constructor(
    private readonly options: CodingOptions,
    readonly checkout: GuestCheckout,
    begun: { setup: CommandReport[]; notice: string | undefined; retries: number },
  ) {
    ({ setup: this.setup, notice: this.notice, retries: this.retries } = begun);
  }

  /** Call it after each valid result, until it has no more to say to the agent. */
  async feedback(): Promise<string | undefined> {
    if (!this.options.briefing.branch) return undefined;
    const state = await this.survey();
    const message = await this.judge(state);
    if (message === undefined) this.final = state;
    return message;
  }

  /** Brings the work into the outcome, however the agent ended, and says which commands ran on it. */
  async finish(): Promise<CommandReport[]> {
    const { options } = this;
    if (!options.briefing.branch) return this.setup;
    const { work, uncommitted } = this.final ?? (await this.survey());
    if (work) await keepCommits(work, options);
    const leftover =
      uncommitted.length > 0 && (await checkWork(await this.checkout.bundleUncommitted(), options));
    if (leftover) {
      await keepUncommitted(leftover, options);
      if (this.onlyCommitsCount)
        options.log.warn(
          'The agent left changes uncommitted. They are in the outcome, and will not be pushed.',
        );
    }
    if (!work || work instanceof Refusal) return this.setup;
    const { verified } = this;
    return [
      ...this.setup,
      ...(verified?.tip === work.tip ? verified.reports : await unverified(work.tip, options)),
    ];
  }

  private async judge({ work, uncommitted, unfinished }: CheckoutState): Promise<string | undefined> {
    if (work instanceof Refusal) return this.retry('refused', { refusal: work.message });
    // An agent that crossed a line is not helped to try again.
    if (work?.breaches.length) return undefined;
    if ((unfinished || (uncommitted.length > 0 && this.onlyCommitsCount)) && !this.reminded) {
      this.reminded = true;
      return renderPrompt(this.options.builtinDir, 'uncommitted', {
        status: codeBlock(uncommitted.join('\n')),
      });
    }
    if (!work || unfinished) return undefined;

    const failures = (await this.verify(work.tip)).filter(({ result }) => result === 'failed');
    return failures.length > 0 ? this.retry('verify', { failures: showFailures(failures) }) : undefined;
  }

  /** A user's post-script sees uncommitted changes too. */
  private get onlyCommitsCount(): boolean {
    return !isScript(this.options.harness.post_script);
  }

  private async survey(): Promise<CheckoutState> {
    const { branch = '', start } = this.options.briefing;
    const { bundle, ...status } = await this.checkout.survey(branch, start.headSha);
    return { ...status, work: await checkWork(bundle, this.options) };
  }

  private async verify(tip: string): Promise<CommandReport[]> {
    const { trace } = this.options;
    const reports = await trace.phase('verify', () => verify(tip, this.checkout, this.options));
    for (const { run, result } of reports)
      trace.record({ type: result === 'failed' ? 'gate_fail' : 'gate_pass', gate: run, note: result });
    this.verified = { tip, reports };
    return reports;
  }

  private async retry(prompt: string, values: Record<string, string>): Promise<string | undefined> {
    if (this.retries === 0 || this.options.signal.aborted) return undefined;
    this.retries--;
    return renderPrompt(this.options.builtinDir, prompt, values);
  }
}

async function runSetup(options: CodingOptions): Promise<CommandReport[]> {
  const reports: CommandReport[] = [];
  for (const run of options.harness.setup ?? []) {
    const check = shellCheck(run);
    const execution = await options.trace.phase('setup', () => execute(check, options));
    reports.push(await reportOf({ phase: 'setup', run, result: resultOf(check, execution) }, execution));
    if (execution.code !== 0) break;
  }
  return reports;
}

function showFailures(reports: CommandReport[]): string {
  return reports.map(({ run, tail = '' }) => codeBlock(`$ ${run}\n${tail}`)).join('\n\n');
}
