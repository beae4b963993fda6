import { redact } from '../text/secrets.js';
import type { Breach } from './breach.js';
import { importBundle } from './bundle.js';
import type { Clone } from './clone.js';
import { pathsIn } from './diff.js';
import { findIntroduced, type Footing, type Introduced } from './introduced.js';
import { SUBMODULE_MODE } from './objects.js';
import { pathBreaches, type PathRules } from './path-rules.js';
import { findLeaks, type Leak } from './secret-scan.js';

export interface CheckedWork extends Introduced {
  leaks: Leak[];
  breaches: Breach[];
}

/** Imports a bundle and judges what the agent introduced. Throws a Refusal if that cannot be done. */
export async function checkBundle(
  clone: Clone,
  bundle: Buffer,
  footing: Footing,
  rules: PathRules & { secrets?: string[] },
): Promise<CheckedWork> {
  const tip = await importBundle(clone, bundle, [footing.head, ...footing.bases]);
  const introduced = await findIntroduced(clone.git, tip, footing);
  const leaks = await findLeaks(clone.git, introduced.commits, rules.secrets);
  const { changes } = introduced;
  const submodules = changes.filter(({ mode, oldMode }) => [mode, oldMode].includes(SUBMODULE_MODE));
  const found: Breach[] = [
    { rule: 'secret', places: leaks.map(({ place }) => place) },
    ...pathBreaches(pathsIn(changes), rules),
    { rule: 'submodule', places: submodules.map(({ path }) => path) },
  ];
  const breaches = await Promise.all(
    found.filter(({ places }) => places.length > 0).map((breach) => fitToShow(breach, rules.secrets)),
  );
  return { ...introduced, leaks, breaches };
}

/** A path can itself be the secret. */
async function fitToShow({ rule, places }: Breach, secrets?: string[]): Promise<Breach> {
  return { rule, places: await Promise.all([...new Set(places)].map((place) => redact(place, secrets))) };
}
