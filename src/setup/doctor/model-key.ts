import { FullsendError, messageOf } from '../../domain/errors.js';
import type { ModelEndpoint } from '../../inference/provider.js';
import { providersOf } from '../../inference/providers.js';
import { ok, problem, unknown, type Examination, type Verdict } from './check.js';

/** For each key, a request that needs it and costs nothing. */
const PROBES: Partial<Record<string, string>> = {
  ANTHROPIC_API_KEY: '/v1/models',
  OPENAI_API_KEY: '/v1/models',
  FULLSEND_OPENAI_API_KEY: '/v1/models',
  GEMINI_API_KEY: '/v1beta/models',
  GOOGLE_API_KEY: '/v1beta/models',
  OPENROUTER_API_KEY: '/v1/key',
};
const TRY_A_RUN = 'Try it with `fullsend run triage NUMBER --dry-run`, or by starting the workflow.';

/** A secret cannot be read back, so this tries the keys in this shell. */
export async function modelKey(examination: Examination): Promise<Verdict[]> {
  const providers = providersOf(examination).filter(({ present }) => present);
  if (providers.length === 0)
    return [
      unknown(
        'This shell has no model key, and a secret cannot be read back.',
        'Export the key, and run this again.',
      ),
    ];
  const verdicts = providers.map(async (provider) => {
    try {
      return await probe(provider.endpoint(provider.wires('')[0] ?? 'messages'));
    } catch (error) {
      if (!(error instanceof FullsendError)) throw error;
      // A provider that signs in with a job's identity is incomplete on any other machine.
      return (PROBES[provider.setting] && examination.environment[provider.setting] ? problem : unknown)(
        error.problem,
        error.remedy,
      );
    }
  });
  return Promise.all(verdicts);
}

async function probe(endpoint: ModelEndpoint): Promise<Verdict> {
  const { keyName, provider } = endpoint;
  const path = PROBES[keyName];
  if (!path) return unknown(`${keyName} cannot be tried without calling a model.`, TRY_A_RUN);
  const url = new URL(endpoint.address({ path, body: {}, model: '', free: true }).url);
  const authorise = await endpoint.signIn(() => undefined);
  const headers = { ...(await authorise({ url, body: '' })), 'anthropic-version': '2023-06-01' };
  try {
    const response = await fetch(url, { headers, redirect: 'manual', signal: AbortSignal.timeout(10_000) });
    await response.body?.cancel();
    if (response.ok) return ok(`${url.host} accepts this shell's ${keyName}.`);
    if (response.status === (provider === 'google' ? 400 : 401))
      return problem(
        `${url.host} rejects this shell's ${keyName}.`,
        `Make a new key, export it, and run \`gh secret set ${keyName}\`.`,
      );
    return unknown(`${url.host} answered ${response.status} when ${keyName} was tried.`, TRY_A_RUN);
  } catch (error) {
    return unknown(
      `${url.host} could not be reached (${messageOf((error as Error).cause ?? error)}).`,
      'Check the connection.',
    );
  }
}
