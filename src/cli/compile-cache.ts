import module from 'node:module';
import { join } from 'node:path';
import { cacheFolder } from '../domain/cache-folder.js';

/** Compiling is much of a short command's time. Node 22 and later can keep the result; Node 20 cannot. */
export function keepCompiledCode(): void {
  const { enableCompileCache } = module as { enableCompileCache?: (folder: string) => unknown };
  enableCompileCache?.(join(cacheFolder(process.env), 'compiled'));
}
