import type { Host } from '../run/host.js';
import { duration } from '../text/figures.js';
import { openSample } from './sample.js';
import { activity, happen, type Narrator } from './scene.js';

/** Takes one issue through every agent, by the same route, sandbox and plans as a real run. */
export async function playDemo(host: Host, narrator: Narrator): Promise<void> {
  const began = performance.now();
  narrator.heading('fullsend demo');
  narrator.say(
    'The model is scripted and the forge is in memory. The routing, sandbox, git, tests and checks are real.',
  );
  const { forge, issue } = await openSample(host, { folder: 'demo', name: 'pages' });
  const scene = { forge, host, narrator };

  narrator.heading(`You open issue #${issue}: ${(await forge.subject(issue)).title}`);
  await happen(await activity(forge, issue, 'opened'), scene);

  const [pull] = await forge.closingPulls(issue);
  if (!pull?.labels.includes('ready-for-merge'))
    throw new Error('The demo ended without an approved pull request.');
  narrator.heading(`You merge pull request #${pull.number}, which is ready-for-merge`);
  await forge.merge(pull.number);
  await happen(await activity(forge, pull.number, 'merged'), scene);

  narrator.heading(`That took ${duration(performance.now() - began)}. To try it on a branch of your own:`);
  narrator.say('  ANTHROPIC_API_KEY=… fullsend run review --local');
}
