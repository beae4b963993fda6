import { agentNames } from '../../config/agent-names.js';
import { isError } from '../../config/diagnostic.js';
import { loadHarness } from '../../config/harness.js';
import { asText } from '../../domain/json.js';
import { includesName } from '../../domain/names.js';
import { providersOf } from '../../inference/providers.js';
import { configGate } from '../../route/gates.js';
import { checkRoster } from '../../validate/roster.js';
import { isMain, lacking, nameOf, type Caller } from '../callers.js';
import { APP_KEY } from '../init/caller-text.js';
import { modelAccess } from '../init/model-access.js';
import { orOk, problem, type Examination, type Verdict } from './check.js';
import { identityOf } from './identity.js';

/** GitHub tells which secrets exist, never what they hold. */
export async function secrets(examination: Examination): Promise<Verdict[]> {
  const found = examination.callers.map(async (caller) => {
    const stored = await examination.secrets();
    const arriving = arrivingNames(caller, stored);
    const [provider] = providersFor(arriving, examination);
    return orOk(
      [modelFault(caller, { provider, arriving }, examination), await appFault(caller, stored, examination)],
      `${nameOf(caller)} can sign in to ${provider ?? ''}.`,
    );
  });
  return (await Promise.all(found)).flat();
}

/** Whether the providers that the workflow has keys for serve each agent's model, to its runtime. */
export async function models(examination: Examination): Promise<Verdict[]> {
  const {
    callers,
    config,
    draft: { sources },
  } = examination;
  const caller = callers.find(isMain);
  const keyed = caller ? providersFor(arrivingNames(caller, await examination.secrets()), examination) : [];
  if (keyed.length === 0) return [];
  const found = agentNames(config)
    .filter((agent) => !configGate(agent, config))
    .map(async (agent) => {
      const loaded = await loadHarness(agent, config, sources);
      const faults = await checkRoster(
        { ...loaded, request: { agent }, project: { config, sources } },
        config.at(),
        keyed,
      );
      return faults.filter(isError).map((fault) => problem(`${agent}: ${fault.problem}`, fault.remedy));
    });
  return orOk((await Promise.all(found)).flat(), `Each agent has a model on ${keyed.join(' or ')}.`);
}

function providersFor(names: string[], { config }: Pick<Examination, 'config'>): string[] {
  const environment = Object.fromEntries(names.map((name) => [name, 'set']));
  return providersOf({ config, environment }).flatMap(({ name, present }) => (present ? name : []));
}

/** The names under which the job gets a value. A secret that does not exist arrives empty. */
function arrivingNames({ job, passed }: Caller, stored: string[]): string[] {
  if (job.secrets === 'inherit') return stored;
  return Object.keys(passed).filter((name) => isFilled(passed[name], stored));
}

function isFilled(value: unknown, stored: string[]): boolean {
  const named = secretsIn(value);
  return named.length > 0 ? named.some((name) => includesName(stored, name)) : Boolean(value);
}

function secretsIn(value: unknown): string[] {
  return asText(value)?.match(/(?<=\bsecrets\.)\w+/g) ?? [];
}

function modelFault(
  caller: Caller,
  { provider, arriving }: { provider: string | undefined; arriving: string[] },
  { config }: Examination,
): Verdict | undefined {
  const { passed, grant } = caller;
  if (!provider) {
    const intended = Object.keys(passed).find((name) => providersFor([name], { config }).length > 0);
    const [secret] = secretsIn(intended && passed[intended]);
    if (secret)
      return problem(
        `The secret ${secret}, which ${nameOf(caller)} passes, does not exist.`,
        `Run \`gh secret set ${secret}\`.`,
      );
    const block = caller.reusable ? 'secrets' : 'env';
    return problem(
      `${nameOf(caller)} passes no model key.`,
      `Add \`ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}\`, or another provider's, under \`${block}\`.`,
    );
  }
  const { federated, secrets: needed } = modelAccess(provider, config, {});
  const [absent] = federated ? needed.filter((name) => !arriving.includes(name)) : [];
  if (absent && !config.inference?.project)
    return problem(
      `${nameOf(caller)} gets no ${absent}.`,
      `Run \`gh secret set ${absent}\`, and pass it under that name.`,
    );
  if (
    federated &&
    needed.every((name) => arriving.includes(name)) &&
    lacking(grant.value, { 'id-token': 'write' }).length > 0
  )
    return problem(
      `${nameOf(caller)} cannot sign in to ${provider} without an identity token.`,
      'Add `id-token: write` to its `permissions`.',
    );
  return undefined;
}

async function appFault(
  caller: Caller,
  stored: string[],
  examination: Examination,
): Promise<Verdict | undefined> {
  if ((await identityOf(caller, examination)) !== 'app') return undefined;
  const { inputs } = caller;
  const variable = /\bvars\.(\w+)/.exec(asText(inputs['app-id'] ?? inputs.app_id) ?? '')?.[1];
  if (variable && !(await examination.variables()).get(variable.toUpperCase()))
    return problem(
      `The variable ${variable}, which holds the App's ID, does not exist.`,
      'Set it, or run `fullsend init --app`.',
    );
  if (isFilled(inputs['private-key'], stored) || arrivingNames(caller, stored).includes(APP_KEY))
    return undefined;
  return problem(
    `${nameOf(caller)} gets no private key for its App.`,
    `Store it with \`gh secret set ${APP_KEY} < KEY.pem\`, and pass that secret.`,
  );
}
