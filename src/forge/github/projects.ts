import { sameName } from '../../domain/names.js';
import { ForgeError } from '../forge.js';
import type { Client } from './client.js';
import { describe, RequestFailed } from '../failures.js';
import { mutate } from './graphql/mutations.js';
import { nodesOf, type List } from './graphql/nodes.js';
import { PROJECT_ITEM } from './graphql/queries.js';

interface Board {
  owner: string;
  project: number;
}

interface Data {
  repositoryOwner: {
    projectV2: { id: string; fields: List<{ id?: string; name?: string; dataType?: string }> } | null;
  } | null;
  repository: { issueOrPullRequest: { projectItems: List<{ id: string; project: { id: string } }> } };
}

export async function setProjectFields(
  client: Client,
  number: number,
  board: Board,
  values: Record<string, number>,
): Promise<void> {
  const title = `project ${board.project} of ${board.owner}`;
  const { repositoryOwner, repository } = await client
    .graphql<Data>(PROJECT_ITEM, { number, login: board.owner, project: board.project })
    .catch((error: unknown) => {
      if (!(error instanceof RequestFailed) || error.failure === 'unavailable') throw error;
      throw unreadable(title, describe(error.answer));
    });
  const project = repositoryOwner?.projectV2;
  if (!project) throw unreadable(title, 'there is no such project');

  const item = nodesOf(repository.issueOrPullRequest.projectItems).find(
    (node) => node.project.id === project.id,
  );
  if (!item) throw new ForgeError('not-found', `#${number} is not in ${title}.`, 'Add it to the project.');

  const mutations = Object.entries(values).map(([name, value]) => {
    const field = nodesOf(project.fields).find(
      (node) => node.dataType === 'NUMBER' && sameName(node.name ?? '', name),
    );
    if (!field)
      throw new ForgeError('not-found', `There is no number field "${name}" in ${title}.`, 'Add that field.');
    const input = { projectId: project.id, itemId: item.id, fieldId: field.id, value: { number: value } };
    return { field: 'updateProjectV2ItemFieldValue', input };
  });
  await mutate(client, { name: 'SetProjectFields', needs: PROJECT_ITEM.needs, repeatable: true, mutations });
}

function unreadable(title: string, cause: string): ForgeError {
  return new ForgeError(
    'forbidden',
    `GitHub would not show ${title} (${cause}).`,
    'Check the number, and use an App with write access to organization projects or a token with the `project` scope: GITHUB_TOKEN cannot reach projects.',
  );
}
