import { readFile } from 'node:fs/promises';
import { validate, type AgentSpec } from '#generated/agent-spec';
import { conformStrictly } from '../../config/conform.js';
import { parseYaml } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';

/** The file of `agent new --file`. A key that is not understood is an error, since nothing would show it later. */
export async function readAgentFile(file: string): Promise<AgentSpec> {
  const text = await readFile(file, 'utf8').catch((cause: unknown) => {
    throw new FullsendError(`${file} cannot be read.`, 'Correct --file.', { cause });
  });
  return conformStrictly(validate, parseYaml(text, file));
}
