import { valueAt, type KeyPath } from '../../config/yaml.js';
import { deleteIn, setIn } from '../edit/yaml-edit.js';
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
  const values = new Map<KeyPath, unknown>([
    [
      ['on', 'workflow_run', 'workflows'],
      [...ci, FORK_SIGNAL],
    ],
    ...secrets.map((name) => [[...passed, name], secret(name)] as const),
    ...Object.entries(inputs).map(([name, value]) => [[...call, 'with', name], value] as const),
  ]);
  if (access.federated && !valueAt(model.grant.value, ['id-token']))
    values.set([...model.grant.key, 'id-token'], 'write');

  const name = model.workflow.path;
  const text = [...values].reduce((text, [key, value]) => setIn({ name, text }, key, value), model.text);
  return secrets.includes(TEMPLATE_SECRET) ? text : deleteIn({ name, text }, [...passed, TEMPLATE_SECRET]);
}

function secret(name: string): string {
  return `\${{ secrets.${name} }}`;
}
