import { found, Refusal } from '../model/refusal.js';
import { covers, forbidden } from '../model/tokens.js';
import { identity } from './actors.js';
import { connection } from './connection.js';

/** `fields` maps each field's name to its type, such as NUMBER or TEXT. */
export function createProject(site, { owner, number, fields }) {
  const project = site.create('ProjectV2', {
    owner: site.account(owner, 'Organization'),
    number,
    fields: Object.entries(fields).map(([name, dataType]) =>
      site.create('ProjectV2Field', { name, dataType }),
    ),
    cards: [],
  });
  site.projects.push(project);
  return project;
}

export function addCard(project, item) {
  const cardOf = () => project.cards.find((card) => card.item === item);
  if (!cardOf()) project.cards.push(item.repo.site.create('ProjectV2Item', { project, item, values: {} }));
  return cardOf();
}

/** `GITHUB_TOKEN` has no such permission, and no App reaches a person's project. */
function reaches(token, { owner }, level) {
  if (!token.permissions) return true;
  const installed = owner.type === 'Organization' && token.repos.some((repo) => repo.owner === owner);
  return installed && covers(token.permissions.organization_projects, level);
}

export function projectOf(site, token, owner, number) {
  const project = site.projects.find((each) => each.owner === owner && each.number === number);
  const message = `Could not resolve to a ProjectV2 with the number ${number}.`;
  return projectView(found(project && reaches(token, project, 'read') && project, message));
}

function fieldView(field) {
  return { ...identity(field), name: field.name, dataType: field.dataType };
}

export function projectView(project) {
  const message = (name) =>
    `Could not resolve to a Unions::ProjectV2FieldConfiguration with the name ${name}`;
  return {
    ...identity(project),
    number: project.number,
    title: 'Board',
    fields: connection(project.fields, fieldView),
    field: ({ name }) =>
      fieldView(
        found(
          project.fields.find((field) => field.name === name),
          message(name),
        ),
      ),
    items: connection(project.cards, cardView),
  };
}

function cardView(card) {
  return { ...identity(card), project: () => projectView(card.project) };
}

export function projectItemsOf(item) {
  const cards = (_, token) =>
    item.repo.site.projects
      .filter((project) => reaches(token, project, 'read'))
      .flatMap((project) => project.cards.filter((card) => card.item === item));
  return connection(cards, cardView);
}

export function projectMutations(site) {
  const writable = (token, id) => {
    const project = found(site.projects.find(({ nodeId }) => nodeId === id));
    if (!reaches(token, project, 'write')) throw forbidden(token);
    return project;
  };
  return {
    addProjectV2ItemById({ projectId, contentId }, token) {
      return { item: cardView(addCard(writable(token, projectId), found(site.nodes.get(contentId)))) };
    },
    updateProjectV2ItemFieldValue({ projectId, itemId, fieldId, value }, token) {
      const { cards, fields } = writable(token, projectId);
      const card = found(cards.find(({ nodeId }) => nodeId === itemId));
      const { name, dataType } = found(fields.find(({ nodeId }) => nodeId === fieldId));
      const given = value[dataType.toLowerCase()];
      if (given === undefined)
        throw new Refusal(422, `Did not receive a value to update a field of type ${dataType}`);
      card.values[name] = given;
      return { projectV2Item: cardView(card) };
    },
  };
}
