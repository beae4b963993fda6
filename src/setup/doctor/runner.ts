import { asObject, asText } from '../../domain/json.js';
import { includesName } from '../../domain/names.js';
import { githubHosts } from '../../forge/github/hosts.js';
import type { Caller } from '../callers.js';
import { ok, orOk, problem, unknown, type Examination, type Verdict } from './check.js';

/** The first with Node 24, and the first with `uses: $/`. */
const LEAST_RUNNER = { action: '2.327.1', reusable: '2.336.0' };
const HOSTED = /^(ubuntu|windows|macos)-(latest|slim|\d[\d.]*)(-[a-z]+)?$/i;

export async function runnerVersion(examination: Examination): Promise<Verdict[]> {
  const found = examination.callers.map(async (caller): Promise<Verdict[]> => {
    const labels = labelsOf(caller);
    const least = caller.reusable ? LEAST_RUNNER.reusable : LEAST_RUNNER.action;
    const { apiUrl } = githubHosts(examination.environment);
    if (caller.reusable && /\/api\/v3\/?$/.test(apiUrl))
      return [
        problem(
          'Enterprise Server cannot run the reusable workflows.',
          `Use the one-step workflow: delete ${caller.workflow.path} and run \`fullsend init\`.`,
        ),
      ];
    if (isHosted(labels)) return [ok(`GitHub keeps ${labels.join(', ')} up to date.`)];

    const all = await (await examination.admin()).runners();
    const runners = all.filter((runner) => labels.every((label) => includesName(runner.labels, label)));
    const remedy = `See that it is version ${least} or later.`;
    if (runners.length === 0)
      return [unknown(`The repository has no runner of its own for ${labels.join(', ')}.`, remedy)];
    return orOk(
      runners.map(({ name, version }) =>
        version
          ? isBefore(version, least) &&
            problem(`The runner ${name} is version ${version}.`, `Update it to ${least} or later.`)
          : unknown(`The runner ${name} does not tell its version.`, remedy),
      ),
      `The runners for ${labels.join(', ')} are version ${least} or later.`,
    );
  });
  return (await Promise.all(found)).flat();
}

export function runnerSandbox({ callers, config }: Examination): Verdict[] {
  return callers.map((caller) => {
    const labels = labelsOf(caller);
    const name = labels.join(', ');
    const sandbox =
      config.sandbox ?? asText(caller.inputs.sandbox) ?? (caller.reusable ? 'openshell' : 'embedded');
    if (!isHosted(labels))
      return unknown(`${name} is not one of GitHub's standard runners.`, 'Run `fullsend doctor` on it.');
    const tooOld = sandbox === 'embedded' && /^ubuntu-2[02]\./i.test(name);
    if (tooOld || !/^ubuntu-(?!slim)/i.test(name))
      return problem(`${name} cannot hold the ${sandbox} sandbox.`, 'Use ubuntu-24.04.');
    return ok(`${name} can hold the ${sandbox} sandbox.`);
  });
}

function labelsOf({ reusable, inputs, job }: Caller): string[] {
  const written = reusable ? (inputs.runner_image ?? 'ubuntu-24.04') : job['runs-on'];
  const { labels, group } = asObject(written);
  return [labels ?? group ?? written].flat().flatMap((label) => asText(label) ?? []);
}

function isHosted([label = '', ...others]: string[]): boolean {
  return others.length === 0 && HOSTED.test(label);
}

export function isBefore(version: string, least: string): boolean {
  return version.localeCompare(least, 'en', { numeric: true }) < 0;
}
