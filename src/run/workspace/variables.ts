import type { Harness } from '../../config/harness.js';
import { maySetInSandbox, MODEL_ACCESS } from '../../config/reserved-names.js';
import { securityOf } from '../../config/security.js';
import type { Environment } from '../../domain/environment.js';
import { GUEST } from '../../domain/guest-paths.js';
import { CANARY, canaryFrom } from '../../security/guard.js';
import { expandAll, lookUp, type Variables } from '../expansion.js';
import { NO_TOKEN, type Site } from '../site.js';
import { parseEnvFile } from './env-file.js';
import type { HostFile } from './host-files.js';

const ENV_FILE = new RegExp(`^${GUEST.workspace}/\\.env\\.d/[^/]+\\.env$`);

/** What the built-in steps read. A setting works whichever of the two maps it was put in. */
export function settingsOf({ env }: Harness, references: Environment): Variables {
  const project = references.FULLSEND_PROJECT_NUMBER;
  const visible = Object.entries(env?.sandbox ?? {}).filter(([name]) => maySetInSandbox(name));
  return {
    ...(project && { FULLSEND_PROJECT_NUMBER: project }),
    ...expandAll({ ...Object.fromEntries(visible), ...env?.runner }, references),
  };
}

/** The `.env.d` files in the order of their names, then `env.sandbox`. `path` is what the files add to the PATH. */
export function harnessVariables(
  ours: Variables,
  files: HostFile[],
  site: Site,
): { variables: Variables; path: string[] } {
  const { harness, references, secrets, log } = site;
  const { PATH: path = '', ...assigned } = readEnvFiles(ours, files, site);
  const declared = Object.entries(harness.env?.sandbox ?? {}).filter(([name]) => maySetInSandbox(name));
  const wanted = { ...assigned, ...expandAll(Object.fromEntries(declared), references) };
  const allowed = Object.entries(wanted).filter(([name, value]) => {
    const isSecret = name !== CANARY && secrets.some((secret) => secret !== '' && value.includes(secret));
    if (isSecret)
      log.warn(`${name} holds a credential, so it is left out of the sandbox. Use a provider for it.`);
    // The sandbox has a stand-in of its own for the forge token.
    return !isSecret && value !== NO_TOKEN;
  });
  const { canaryIn, canaryOut } = securityOf(harness);
  const bait = (canaryIn || canaryOut) && { [CANARY]: canaryFrom(wanted[CANARY]) };
  return {
    variables: { ...Object.fromEntries(allowed), ...bait, ...ours },
    path: path.split(':').filter((folder) => folder.startsWith('/')),
  };
}

function readEnvFiles(ours: Variables, files: HostFile[], { references, log }: Site): Variables {
  const assigned: Variables = {};
  const envFiles = files.filter(({ dest }) => ENV_FILE.test(dest));
  for (const { dest, content, template } of envFiles.sort((one, other) => (one.dest < other.dest ? -1 : 1))) {
    const inside = new Map(Object.entries({ HOME: GUEST.home, PATH: '', ...assigned, ...ours }));
    const valueOf = (name: string) =>
      inside.get(name) ?? (template === undefined ? undefined : lookUp(name, references)) ?? '';
    const { variables, skipped } = parseEnvFile(template ?? new TextDecoder().decode(content), valueOf);
    if (skipped.length > 0)
      log.warn(
        `${dest} is read as data, so these lines are skipped: ${skipped.join(', ')}. Write plain NAME=value lines.`,
      );
    for (const [name, value] of Object.entries(variables)) {
      if (name === 'PATH' || maySetInSandbox(name)) assigned[name] = value;
      else if (MODEL_ACCESS.includes(name))
        log.info(`${name} in ${dest} is left out: the proxy reaches the model.`);
      else
        log.warn(
          `${name} is reserved for the runner, so it is left out of the sandbox. Remove it from ${dest}.`,
        );
    }
  }
  return assigned;
}
