import { FullsendError } from '../../domain/errors.js';
import { ensureBubblewrap } from '../../sandbox/bubblewrap/ensure.js';
import { givenGateway } from '../../sandbox/openshell/address.js';
import { plainEnvironment } from '../../sandbox/openshell/machine.js';
import { runProgram } from '../../sandbox/openshell/program.js';
import { chooseSandbox } from '../../sandbox/sandboxes.js';
import { ok, unknown, warning, type Examination, type Verdict } from './check.js';
import { isBefore } from './runner.js';

const LEAST_DOCKER = '28';

const DOCKER_REMEDY = `Install and start Docker ${LEAST_DOCKER} or later, or set \`sandbox: embedded\` in config.yaml.`;

/** Only `fullsend run` needs one here, unless this is the runner. */
export async function localSandbox({ config, environment, log }: Examination): Promise<Verdict[]> {
  try {
    const sandbox = chooseSandbox({ configured: config.sandbox }, environment);
    // Without RUNNER_ENVIRONMENT it repairs nothing.
    if (sandbox === 'embedded') await ensureBubblewrap({ environment: { PATH: environment.PATH }, log });
    else if (givenGateway(environment))
      return [unknown('The given gateway was not contacted.', 'Try it with `fullsend run review --local`.')];
    else await checkDocker(environment);
    return [
      ok(
        sandbox === 'embedded'
          ? 'The embedded sandbox starts on this machine.'
          : "This machine has OpenShell's Docker.",
      ),
    ];
  } catch (error) {
    if (!(error instanceof FullsendError)) throw error;
    return [warning(`Agents cannot run on this machine. ${error.problem}`, error.remedy)];
  }
}

async function checkDocker(environment: Examination['environment']): Promise<void> {
  const call = {
    env: plainEnvironment(environment),
    signal: AbortSignal.timeout(10_000),
    remedy: DOCKER_REMEDY,
  };
  const said = await runProgram(['docker', 'version', '--format', '{{.Server.Version}}'], {
    ...call,
    problem: 'Docker does not answer',
  });
  if (isBefore(said.trim(), LEAST_DOCKER))
    throw new FullsendError(`Docker is version ${said.trim()}.`, DOCKER_REMEDY);
}
