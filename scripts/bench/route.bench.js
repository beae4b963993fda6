import { CORRECT, ISSUE, openScene } from '../../test/e2e/scene.js';
import { MEMORY_PROBE, peakMegabytes, serialDepth, timesIdleNode } from './timing.js';

const TRIGGER =
  'event.transition.kind == "comment_added" && event.transition.comment.command == "/fs-review"';
const CASES = [
  { name: 'a command on a pull request', ratio: 5.5, depth: 1 },
  { name: '/fs-code', ratio: 5.5, depth: 1, command: '/fs-code' },
  { name: 'a trigger', ratio: 7, depth: 1, config: { agents: [{ name: 'review', trigger: TRIGGER }] } },
  {
    name: 'OWNERS',
    ratio: 5.5,
    depth: 2,
    by: 'outsider',
    config: { authorization: [{ provider: 'owners_file' }] },
    files: { OWNERS: 'reviewers: [outsider]\n' },
  },
];

export async function* measure() {
  for (const { name, ratio, depth, command = '/fs-review', by, config = { agents: [] }, files } of CASES) {
    const { github, repo, actions, close } = await openScene({ config, files });
    const number =
      command === '/fs-code' ? repo.openIssue(ISSUE) : repo.openPull({ branch: 'paging', files: CORRECT });
    github.takeEvents();
    repo.comment(number, command, { by });
    const event = actions.next();
    async function route(env) {
      const result = await actions.run(event, { inputs: { command: 'route' }, post: false, env });
      if (!result.outputs.stage) throw new Error(`Route started nothing: ${result.log}`);
      return result;
    }

    const value = await timesIdleNode(() => route().then(({ start, end }) => end - start));
    yield { label: `Route, ${name}: time over \`node -e 0\``, value, most: ratio, unit: '×' };
    github.settings.latencyMs = 250;
    const { log, requests } = await route(MEMORY_PROBE);
    yield { label: '  memory', value: peakMegabytes(log), most: 120, unit: 'MB' };
    yield { label: '  serial reads', value: serialDepth(requests), most: depth };
    await close();
  }
}
