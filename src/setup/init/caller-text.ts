import { valueAt } from '../../config/yaml.js';
import { edited, type Edit } from '../edit/yaml-edit.js';
import { modelCaller } from '../templates.js';
import type { Choices } from './choices.js';
import type { ModelAccess } from './model-access.js';

export const FORK_SIGNAL = 'fullsend-fork-pr';
export const APP_ID = 'FULLSEND_APP_ID';
export const APP_KEY = 'FULLSEND_PRIVATE_KEY';

const TEMPLATE_SECRET = 'ANTHROPIC_API_KEY';

export interface CallerFacts {
  ci: string[];
  access: ModelAccess;
  folder: string;
  installRoot: string;
}

/** The template for the chosen shape, with this repository's names in it. */
export async function callerText({ isolated = false, app }: Choices, facts: CallerFacts): Promise<string> {
  const { ci, access, folder, installRoot } = facts;
  const model = await modelCaller(installRoot, isolated);
  const call = ['jobs', model.id, ...(isolated ? [] : ['steps', 0])];
  const passed = [...call, isolated ? 'secrets' : 'env'];
  const secrets = [...access.secrets, ...(app && isolated ? [APP_KEY] : [])];
  const inputs = {
    ...(app && !isolated && { 'app-id': `\${{ vars.${APP_ID} }}`, 'private-key': secret(APP_KEY) }),
    ...(folder !== '.fullsend' && { [isolated ? 'fullsend_dir' : 'fullsend-dir']: folder }),
  };
  const edits: Edit[] = [
    [
      ['on', 'workflow_run', 'workflows'],
      [...ci, FORK_SIGNAL],
    ],
    ...secrets.map((name) => [[...passed, name], secret(name)] as const),
    ...Object.entries(inputs).map(([name, value]) => [[...call, 'with', name], value] as const),
  ];
  if (access.federated && !valueAt(model.grant.value, ['id-token']))
    edits.push([[...model.grant.key, 'id-token'], 'write']);
  if (!secrets.includes(TEMPLATE_SECRET)) edits.push([[...passed, TEMPLATE_SECRET], undefined]);
  return edited({ name: model.workflow.path, text: model.text }, edits);
}

function secret(name: string): string {
  return `\${{ secrets.${name} }}`;
}
