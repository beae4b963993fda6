import { setTimeout as sleep } from 'node:timers/promises';
import { FullsendError } from '../../domain/errors.js';
import { asText, parseObject } from '../../domain/json.js';
import type { Gateway } from './gateway.js';

const DEFAULT_READY_SECONDS = 120;
const POLL_INTERVAL_MS = 1000;
const REMEDY = "Check the gateway, and the harness's `image` and `policy`.";

interface Creation {
  name: string;
  image: string;
  policyFile: string;
  readySeconds: number | undefined;
  /** Without it the gateway decides, since its machines may be unlike this one. */
  memoryMb: number | undefined;
  signal: AbortSignal;
}

/** Creates a sandbox, and returns once it is ready and known to be under our policy. */
export async function createSandbox(gateway: Gateway, creation: Creation): Promise<void> {
  const { name, image, policyFile, memoryMb, readySeconds = DEFAULT_READY_SECONDS } = creation;
  const timeUp = AbortSignal.timeout(readySeconds * 1000);
  const signal = AbortSignal.any([creation.signal, timeUp]);
  const call = { signal, problem: `OpenShell could not create a sandbox from ${image}`, remedy: REMEDY };
  const flags = [
    `--name=${name}`,
    `--from=${image}`,
    `--policy=${policyFile}`,
    ...(memoryMb ? [`--memory=${memoryMb}Mi`] : []),
    '--no-auto-providers',
    '--no-tty',
    '--detach',
  ];
  try {
    await gateway.call(['sandbox', 'create', ...flags, '--', 'sleep', 'infinity'], call);
    while (!isReady(await gateway.call(['sandbox', 'get', name, '--output=json'], call)))
      await sleep(POLL_INTERVAL_MS, undefined, { signal });
  } catch (cause) {
    if (!timeUp.aborted) throw cause;
    throw new FullsendError(
      `The sandbox was not ready in ${readySeconds} seconds.`,
      `Raise \`sandbox_timeout_seconds\` in the harness, or check that the gateway can start ${image}.`,
      { cause },
    );
  }
}

function isReady(json: string): boolean {
  const { phase, policy_source: source } = parseObject(json);
  if (phase === 'Provisioning' || phase === 'Starting') return false;
  if (phase !== 'Ready')
    throw new FullsendError(`The sandbox is in the phase ${asText(phase) ?? 'Unknown'}, not Ready.`, REMEDY);
  if (source === 'sandbox') return true;
  throw new FullsendError(
    "The gateway has a global policy, which would replace the agent's own.",
    'Remove it with `openshell policy delete --global`, or use another gateway.',
  );
}
