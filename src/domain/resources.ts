import { FullsendError } from './errors.js';

/** What one sandbox may use, by the keys of `resources` in config.yaml. */
export interface Resources {
  processes: number;
  memory_mb: number;
  disk_mb: number;
}

/** A limit that was passed, and its value. */
export interface Excess {
  resource: keyof Resources;
  limit: number;
}

const UNITS = { processes: 'processes and threads', memory_mb: 'MB of memory', disk_mb: 'MB of disk' };

export function isResource(name: unknown): name is keyof Resources {
  return typeof name === 'string' && Object.hasOwn(UNITS, name);
}

export function stoppedFor({ resource, limit }: Excess): FullsendError {
  return new FullsendError(
    `The sandbox was stopped for using over ${limit} ${UNITS[resource]}.`,
    `If the work needs more, raise \`resources.${resource}\` in config.yaml.`,
  );
}
