import { ISSUE, openScene, runsOf } from '../../test/e2e/scene.js';
import { installOpenShell } from '../../test/world/openshell.js';

/** A code run with one verify command. OpenShell is the stand-in, so the time is only that of our side. */
export async function* measure() {
  const openshell = installOpenShell();
  const { github, repo, actions, close } = await openScene();
  const issue = repo.openIssue(ISSUE);
  github.takeEvents();
  repo.comment(issue, '/fs-code');
  const result = await actions.run(actions.next(), { env: openshell.env, inputs: { sandbox: 'openshell' } });
  if (runsOf([result])[0] !== 'code: success') throw new Error(result.log);
  yield { label: '`openshell` calls for a code run', value: openshell.calls().length, most: 9, unit: '' };
  yield {
    label: '  its host time, with a stand-in gateway',
    value: (result.end - result.start) / 1000,
    unit: 's',
  };
  await close();
  openshell.remove();
}
