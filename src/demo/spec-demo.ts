import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Host } from '../run/host.js';
import { specStateOf } from '../spec/markers/assignment.js';
import { claimIssue } from '../spec/records/claim.js';
import { duration } from '../text/figures.js';
import { commitAll, openSample, readDraft } from './sample.js';
import { activity, happen, type Narrator } from './scene.js';
import { SpecStage } from './spec-stage.js';

const FOLDER = 'demo/spec';
const BRANCH = 'spec/healthy';

/** Takes one wish from an issue to proof on main, by the same checks, scheduler and agents as a real run. */
export async function playSpecDemo(host: Host, narrator: Narrator): Promise<void> {
  const began = performance.now();
  narrator.heading('fullsend demo --spec');
  narrator.say(
    'The model is scripted and the forge is in memory. The scheduler, sandbox, git, tests and evidence are real.',
  );
  const { forge, git, issue } = await openSample(host, { folder: FOLDER, name: 'health' });
  const scene = { forge, git, host, narrator };
  const stage = await SpecStage.open(scene);

  narrator.heading(`You open issue #${issue}: ${(await forge.subject(issue)).title}`);
  await happen(await activity(forge, issue, 'opened'), scene);

  narrator.heading(
    `You claim #${issue}, write a requirement that replaces the old one, and open a pull request`,
  );
  await claimIssue(forge, issue, forge.user.login);
  const source = join(host.installRoot, 'builtin', FOLDER);
  const draft = await readDraft(join(source, 'pull.md'));
  await git.run(['switch', '--quiet', '--create', BRANCH]);
  await cp(join(source, 'change'), git.directory, { recursive: true });
  await commitAll(git, draft.title);
  await git.run(['switch', '--quiet', forge.defaultBranch]);
  const { number: specPull } = await forge.openPull({ ...draft, head: BRANCH });
  await happen(await activity(forge, specPull, 'opened'), scene);
  await stage.settle();

  narrator.heading(`You merge #${specPull}`);
  await stage.merge(specPull);
  await stage.settle();

  const [pull] = await (await forge.board()).openPulls();
  if (!pull?.labels.includes('ready-for-merge'))
    throw new Error('The demo ended without an approved pull request.');
  narrator.heading(`You merge #${pull.number}, which is ready-for-merge`);
  await stage.merge(pull.number);
  await stage.settle();

  const closed = await forge.thread(issue);
  const proof = specStateOf(closed)?.final_sha;
  if (closed.state !== 'closed' || !proof) throw new Error('The demo ended with its issue open.');
  narrator.heading(`#${issue} is closed, on the evidence of main at ${proof.slice(0, 7)}.`);
  narrator.say(`That took ${duration(performance.now() - began)}. To set it up: fullsend init --spec`);
}
