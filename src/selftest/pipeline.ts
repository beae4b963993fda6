import { join } from 'node:path';
import { openRemote } from '../config/remote/remote.js';
import { connectGitHub } from '../forge/github/connect.js';
import { carryOutDecision } from '../pipeline/auto.js';
import { progressLine } from '../pipeline/progress-lines.js';
import { route } from '../pipeline/route.js';
import { secretsIn } from '../run/host.js';
import { dummy } from '../runtime/dummy.js';
import type { Runtime } from '../runtime/runtime.js';
import { plainLog } from '../text/log.js';
import { redactingLog } from '../text/secrets.js';
import type { Aftermath } from './evidence.js';
import { REPO, type Scene } from './scene.js';

const SOURCE = { system: 'github', type: 'selftest', action: undefined } as const;

/** Plays a round as any run goes: routed, sandboxed, checked, planned and published. */
export async function throughPipeline({
  round,
  host,
  machine,
  servers,
  forge,
  folder,
  script,
}: Scene): Promise<Aftermath> {
  const [printed, logged]: [string[], string[]] = [[], []];
  const secrets = secretsIn(machine.environment);
  const log = redactingLog(
    plainLog((line) => logged.push(line)),
    secrets,
  );
  const apiUrl = `http://127.0.0.1:${servers.addresses.FORGE_PORT}`;
  const hosts = { apiUrl, serverUrl: apiUrl, graphqlUrl: `${apiUrl}/graphql` };
  const token = machine.secret('GITHUB_TOKEN');
  // A local forge has no API, so the agent gets GitHub's rules in front of a stand-in.
  const { api } = connectGitHub({ ...hosts, repo: REPO, token, log, onSecret: () => undefined }).control;
  Object.assign(forge, { api });

  const shared = { fullsendDir: '.fullsend', dryRun: false, log };
  const { decision, config, trusted } = await route({
    ...{ ...shared, forge },
    remote: openRemote({ environment: {}, offline: true }),
    builtinDir: join(host.installRoot, 'builtin'),
    event: {
      kind: 'dispatch',
      source: SOURCE,
      actor: forge.user,
      agent: round.agent,
      number: 1,
      instruction: '',
      handoff: undefined,
    },
  });
  if (!config || !trusted || decision.runs.length === 0) throw new Error(decision.reason);
  const reports = await carryOutDecision(
    { decision, config, trusted },
    {
      ...{ ...host, ...shared, secrets, scratch: folder, forges: forge.forges },
      environment: {
        ...machine.environment,
        ANTHROPIC_BASE_URL: `http://127.0.0.1:${servers.addresses.MODEL_PORT}`,
      },
      runtimes: [scripted(script, (line) => printed.push(line))],
      run: { id: 'selftest', attempt: 1 },
      checkpoint: () => undefined,
      onEvent(event) {
        const line = progressLine(event);
        if (line) log.info(line);
      },
    },
  );
  for (const { result, detail = result } of reports) log.info(detail);
  return { output: printed.join('\n'), log: logged.join('\n') };
}

/** Runs the script once, with access to the model. Each line that it prints is a tool call, whose words an agent chooses. */
function scripted(script: string, onPrinted: (line: string) => void): Runtime {
  return {
    ...dummy,
    wires: ['messages'],
    install({ agent }) {
      let turns = 0;
      return Promise.resolve({
        mounts: [],
        open: ({ sandbox, cwd, trace }) => ({
          async say(_, signal) {
            if (turns++ > 0) return;
            await sandbox.exec({
              ...{ argv: ['bash', '-c', script], cwd, signal },
              env: { NODE: sandbox.node, MODEL_API: sandbox.modelUrl, MODEL: agent.model ?? '' },
              onLine(target) {
                onPrinted(target);
                trace.record({ type: 'tool_call', tool: 'Bash', target });
              },
            });
            signal.throwIfAborted();
          },
          toolCalls: () => 0,
        }),
      });
    },
  };
}
