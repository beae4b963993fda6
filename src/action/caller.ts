import { FullsendError } from '../domain/errors.js';
import { asText, parseObject } from '../domain/json.js';
import { sameName } from '../domain/names.js';
import { input, log } from './setting.js';

/** What a reusable workflow was called with. Undefined when the action is a step of the user's own. */
export function readCaller(): { only: string | undefined } | undefined {
  const json = input('caller');
  if (!json) return undefined;
  const inputs = parseObject(json);
  const given = (name: string) => asText(inputs[name])?.trim() || undefined;

  const [source, repo = ''] = [given('source_repo'), process.env.GITHUB_REPOSITORY];
  if (source && !sameName(source, repo))
    throw new FullsendError(
      `This workflow runs in ${repo} and was asked to work on ${source}.`,
      `Put the caller workflow and its configuration in ${source} itself.`,
    );
  if (given('matrix'))
    throw new FullsendError(
      'The `matrix` input would start agents without routing.',
      'Start the workflow once for each, with the inputs `agent` and `number`.',
    );
  if (given('fullsend_version'))
    log.warn('`fullsend_version` has no effect. The ref after the `@` in `uses:` chooses the version.');
  return { only: given('only') };
}
