import { errorAt, warningAt, type Diagnostic, type Place } from '../config/diagnostic.js';
import { readSource, sourceName } from '../config/files.js';
import type { ModelEndpoint, Provider } from '../inference/provider.js';
import { providersOf } from '../inference/providers.js';
import { parsePage } from '../run/cast/page.js';
import { chosenSettings, type Origins } from '../run/cast/precedence.js';
import { loadTemplate } from '../run/cast/template.js';
import { isShortName } from '../runtime/roster/models.js';
import { decideRoster } from '../runtime/roster/roster.js';
import { RUNTIMES } from '../runtime/runtimes.js';

/**
 * Settles the runtime, model and tools as a run would. The job's keys are unknown here, so what no key would mend is
 * an error, and a model that only an unlisted provider might serve is a warning. `keyed` names the providers that the
 * job has keys for, where that is known.
 */
export async function checkRoster(
  origins: Origins,
  otherwise: Place,
  keyed?: string[],
): Promise<Diagnostic[]> {
  const { request, harness, project } = origins;
  const { config, sources } = project;
  const [agent, { faults }] = await Promise.all([
    // The checks of files tell why one cannot be read.
    readSource(sources, harness.agent)
      .then((text) => parsePage(text, sourceName(sources, harness.agent), request.agent))
      .catch(() => undefined),
    loadTemplate(harness, sources).then(
      (loaded) => (loaded.template ? loaded : { faults: [] }),
      () => ({ faults: [] }),
    ),
  ]);
  const wishes = {
    settings: chosenSettings(origins, { agent: agent ?? {}, effort: agent?.effort }, {}),
    plugins: [],
    subagents: { personas: [], models: {} },
    delegates: false,
  };
  const preferred = config.inference?.provider;
  function problemsWith(isPresent: (provider: Provider) => boolean): string[] {
    const providers = providersOf({ environment: {}, config }).map((provider) => ({
      ...provider,
      present: isPresent(provider),
      endpoint: () => ({ keyName: provider.setting }) as ModelEndpoint,
    }));
    return decideRoster(wishes, {
      runtimes: RUNTIMES,
      providers,
      preferred,
      aliases: config.models?.aliases ?? {},
    }).problems;
  }
  const certain = problemsWith(({ name }) => keyed?.includes(name) ?? true);
  const { model } = wishes.settings;
  const isDoubtful = certain.length === 0 && model !== undefined && !isShortName(model.value);
  const doubtful = isDoubtful
    ? problemsWith(({ name, models, present }) => present || name === preferred || models !== undefined)
    : [];
  return [
    ...[...certain, ...faults].map((text) => located(text, otherwise, errorAt)),
    ...doubtful
      .filter((text) => /\) is unknown\./.test(text))
      .map((text) => located(text, otherwise, warningAt)),
  ];
}

/** The roster says in brackets where a value was set. */
function located(text: string, otherwise: Place, report: typeof errorAt): Diagnostic {
  const [bracket = '', file, line] = / \(([^()]+):(\d+)\)/.exec(text) ?? [];
  const [problem = '', ...remedy] = text.replace(bracket, '').split(/(?<=\.) /);
  return report(file ? { file, line: Number(line) } : otherwise, problem, remedy.join(' '));
}
