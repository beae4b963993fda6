import { ISSUE } from '../../test/e2e/scene.js';
import { template } from '../../test/workflows/callers.js';
import { openIsolatedScene } from '../../test/workflows/scene.js';
import { calledWorkflow } from '../../test/world/workflows.js';

export async function* measure() {
  const { github, repo, workflows, close } = await openIsolatedScene();
  async function jobsAfter(act) {
    act();
    const { result, jobs } = await workflows.run(github.takeEvents().at(-1));
    if (result === 'failure') throw new Error(jobs.map(({ log }) => log).join(''));
    return jobs;
  }

  const triage = await jobsAfter(() => repo.openIssue(ISSUE));
  const label = await jobsAfter(() => repo.label(1, ['question']));
  const comment = await jobsAfter(() => repo.comment(1, 'Thanks!'));
  await close();
  yield { label: 'runners for an event that starts nothing', value: label.length, most: 1 };
  yield { label: 'runners for a plain comment', value: comment.length, most: 0 };
  yield { label: 'jobs for one run', value: triage.length, most: 3 };

  const before = [
    calledWorkflow('reusable-dispatch.yml').jobs.route,
    calledWorkflow('reusable-agent.yml').jobs.run,
  ];
  yield {
    label: 'steps until the agent starts, its own included',
    value: before.flatMap(({ steps }) => steps).length,
    most: 3,
  };
  for (const name of ['fullsend', 'fullsend-isolated'])
    yield { label: `lines in ${name}.yml`, value: template(name).trimEnd().split('\n').length, most: 40 };
  for (const { id, start, end } of triage)
    yield {
      label: `triage by the dummy runtime: the ${id} job's step`,
      value: (end - start) / 1000,
      unit: 's',
    };
}
