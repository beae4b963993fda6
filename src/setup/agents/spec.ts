import { readFile } from 'node:fs/promises';
import { validate, type AgentSpec } from '#generated/agent-spec';
import { conform } from '../../config/conform.js';
import { throwOnError } from '../../config/diagnostic.js';
import { parseYaml } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';

/** The file of `agent new --file`. A key that is not understood is an error, since nothing would show it later. */
export async function readSpec(file: string): Promise<AgentSpec> {
  const text = await readFile(file, 'utf8').catch((cause: unknown) => {
    throw new FullsendError(`${file} cannot be read.`, 'Correct --file.', { cause });
  });
  const { data, errors, warnings } = conform(validate, parseYaml(text, file));
  throwOnError([
    ...errors.map(({ diagnostic }) => diagnostic),
    ...warnings.map((one) => ({ ...one, severity: 'error' as const })),
  ]);
  return data;
}
