import { includesName, isBuiltinAgent, type BuiltinAgent } from '../domain/names.js';
import { addressOfPath, addressOfUrl, isRemote } from './remote/address.js';

const STOCK_REPOSITORIES = ['fullsend-ai/agents', 'fullsend-ai/fullsend'];

/** Whether a path in a composed harness is one of the Go implementation's own files. */
export function isStockFile(path: string): boolean {
  return isRemote(path) && includesName(STOCK_REPOSITORIES, addressOfPath(path).repo);
}

/** The built-in agent that stands for a URL, if that is one of the Go implementation's own harnesses. */
export function stockAgentOf(url: string): BuiltinAgent | undefined {
  const { repo = '', path = '' } = addressOfUrl(url) ?? {};
  const name = /(?:^|\/)harness\/(\w+)\.yaml$/.exec(path)?.[1] ?? '';
  return includesName(STOCK_REPOSITORIES, repo) && isBuiltinAgent(name) ? name : undefined;
}
