import { parse, valueFromASTUntyped } from 'graphql';
import { CORRECT } from '../../test/e2e/scene.js';
import { openPolling, recipe, watching } from '../../test/poll/polling.js';
import { MEMORY_PROBE, peakMegabytes } from './timing.js';

const PEOPLE = 40;
const HARNESSES = Object.fromEntries(
  Array.from({ length: 10 }, (_, index) => [
    `agent${index}`,
    {
      entity_kinds: { source: index % 2 ? 'change_proposal' : 'work_item' },
      trigger: `entity.comments.exists(c, c.command == "/fs-agent${index}" && !c.handled)`,
    },
  ]),
);

/** GitHub's formula: one for each list that the query could open, over a hundred, and at least one. */
function pointsOf({ query, variables }) {
  function lists({ selectionSet, arguments: given }, parents) {
    const limit = given?.find(({ name }) => name.value === 'first');
    const below = parents * (limit ? valueFromASTUntyped(limit.value, variables) : 1);
    return (selectionSet?.selections ?? []).reduce(
      (sum, each) => sum + lists(each, below),
      limit ? parents : 0,
    );
  }
  return Math.max(1, Math.round(lists(parse(query).definitions[0], 1) / 100));
}

/** One in five is a pull request. They are copies of one, since each real one costs the fake a dozen git commands. */
function populate({ github, repo }, size) {
  const pull = repo.state.items[repo.openPull({ branch: 'paging', files: CORRECT }) - 1];
  for (let number = 2; number <= size; number++) {
    const by = `person${number % PEOPLE}`;
    if (number % 5) repo.openIssue({ by, body: 'It is wrong. '.repeat(40), labels: ['bug'] });
    else repo.state.items.push({ ...pull, number, nodeId: `PullRequest_${number}`, comments: [] });
    for (const author of [by, 'maintainer'])
      repo.comment(number, 'I see that too. '.repeat(10), { by: author });
    if (number % 200 === 1) repo.comment(number, '/fs-agent0');
    github.takeEvents();
  }
}

export async function* measure() {
  for (const scale of [1, 10]) {
    const scene = await openPolling(watching(HARNESSES));
    populate(scene, 1000 * scale);
    const app = scale > 1 && scene.github.addApp();
    const inputs = app ? { 'app-id': String(app.appId), 'private-key': app.privateKey } : {};
    // The fake builds its schema on the first query.
    await scene.cli(['explain', `${scene.repo.state.url}/issues/2`], {
      env: { GH_TOKEN: scene.repo.token() },
    });
    const { log, requests, outputs, start, end } = await scene.pollAction({ env: MEMORY_PROBE, inputs });
    if (outputs.status !== 'complete' || !log.includes(`${1000 * scale} looked at`)) throw new Error(log);

    const api = requests.filter(({ kind }) => kind === 'rest' || kind === 'graphql');
    const lookups = api.filter(({ path }) => path.endsWith('/permission')).length;
    const queries = api.filter(({ kind }) => kind === 'graphql');
    const sum = (values) => values.reduce((total, value) => total + value, 0);
    const label = `Poll, ${1000 * scale} entities and 10 harnesses${app ? ', with an App' : ''}: requests`;
    yield { label, value: api.length - lookups, most: 30 * scale };
    yield { label: '  look-ups', value: lookups, most: PEOPLE + 1 };
    yield {
      label: '  GraphQL points',
      value: sum(queries.map(({ body }) => pointsOf(body))),
      most: 300 * scale,
    };
    yield { label: '  time', value: (end - start) / 1000, most: 3 * scale, unit: 's' };
    yield {
      label: '    of which the fake answered queries',
      value: sum(queries.map((query) => query.end - query.start)) / 1000,
      unit: 's',
    };
    yield { label: '  memory', value: peakMegabytes(log), most: 300 * scale, unit: 'MB' };
    await scene.close();
  }

  const scene = await openPolling(recipe('triage-replies'));
  populate(scene, 1000);
  yield {
    label: 'Poll, no matching entity: requests',
    value: (await scene.pollAction()).requests.length,
    most: 2,
  };
  await scene.close();
}
