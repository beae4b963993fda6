import { isUtf8 } from 'node:buffer';
import { lstatSync } from 'node:fs';
import { mkdir, opendir, writeFile } from 'node:fs/promises';
import { dirname, join, posix, relative } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { LIMITS } from '../../domain/limits.js';
import { redact } from '../../text/secrets.js';
import type { Briefing } from '../briefing.js';
import type { GuestCheckout } from '../coding/checkout.js';
import { existing } from '../harness-files.js';
import { schemaPath } from '../result.js';
import type { Site } from '../site.js';
import type { Transcript } from '../transcript.js';
import { hostPath, readGuestFile } from '../workspace/guest-file.js';
import { runScript, type Execution } from './execute.js';
import { restoreRepository, saveSnapshot } from './repository.js';

/** Brings each of the agent's attempts to the run directory, where scripts can see it. */
export class Iterations {
  private count = 0;
  private transcribed = 0;

  constructor(
    private readonly site: Site,
    private readonly agent: {
      root: string;
      checkout: GuestCheckout;
      briefing: Briefing;
      transcript: Transcript;
    },
  ) {}

  private get folder(): string {
    return join(this.site.runDir, `iteration-${this.count}`);
  }

  /** The sandbox's output folder must have been collected. */
  async record(): Promise<void> {
    const { root, checkout, briefing, transcript } = this.agent;
    const { secrets } = this.site;
    this.count++;
    await copyOutput(root, join(this.folder, 'output'), secrets);
    const lines = transcript.lines.slice(this.transcribed);
    this.transcribed += lines.length;
    await writeFile(
      join(this.folder, 'output.jsonl'),
      await redact(lines.map((line) => `${line}\n`).join(''), secrets),
    );
    if (briefing.branch) await saveSnapshot(checkout, this.site);
  }

  async validate(script: string): Promise<Execution> {
    const { site, folder } = this;
    const repository = join(site.workspace, 'agent-repo');
    await restoreRepository(repository, this.agent.briefing, site);
    const variables = { TARGET_REPO_DIR: repository, FULLSEND_OUTPUT_SCHEMA: schemaOnHost(site) };
    const execution = await runScript(script, { phase: 'runtime', cwd: folder, variables }, site);
    if (execution.code !== 0) await writeFile(join(folder, 'validation-feedback.txt'), execution.output);
    return execution;
  }
}

export function schemaOnHost(site: Site): string {
  const path = schemaPath(site);
  return path ? existing(site.project, path) : '';
}

/** Ordinary files only: a link that the agent made would lead a script to the host's own files. */
async function copyOutput(root: string, into: string, secrets: string[]): Promise<void> {
  await mkdir(into, { recursive: true });
  const from = hostPath(root, GUEST.output);
  if (!lstatSync(from, { throwIfNoEntry: false })?.isDirectory()) return;
  let [files, bytes] = [0, LIMITS.outputFolderBytes];
  for await (const path of filesUnder(from)) {
    const name = relative(from, path);
    if (++files > LIMITS.outputFolderFiles)
      throw new FullsendError(
        `The agent left over ${LIMITS.outputFolderFiles} files in ${GUEST.output}.`,
        'Have it write fewer.',
      );
    const content = (await readGuestFile(root, posix.join(GUEST.output, name), bytes)) ?? Buffer.of();
    bytes -= content.length;
    await mkdir(dirname(join(into, name)), { recursive: true });
    await writeFile(join(into, name), isUtf8(content) ? await redact(content.toString(), secrets) : content);
  }
}

async function* filesUnder(folder: string): AsyncGenerator<string> {
  for await (const entry of await opendir(folder)) {
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name));
    if (entry.isFile()) yield join(folder, entry.name);
  }
}
