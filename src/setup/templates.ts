import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { callersIn, parseWorkflow, type Caller } from './callers.js';

export function readTemplate(installRoot: string, name: string): Promise<string> {
  return readFile(join(installRoot, 'workflows', name), 'utf8');
}

/** The caller that we ship for a shape. It is the one statement of the triggers and permissions that the shape needs. */
export async function modelCaller(
  installRoot: string,
  isolated: boolean,
): Promise<Caller & { text: string }> {
  const name = isolated ? 'fullsend-isolated.yml' : 'fullsend.yml';
  const text = await readTemplate(installRoot, name);
  const [caller] = callersIn(parseWorkflow(text, name));
  if (!caller) throw new Error(`workflows/${name} does not call fullsend.`);
  return { ...caller, text };
}

/** Gives a file completion and checking in editors. */
export function schemaComment(kind: 'config' | 'harness'): string {
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/fullsend-ai/fullsend/v1/schemas/${kind}.schema.json`;
}
