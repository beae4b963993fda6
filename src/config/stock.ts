import { isBuiltinAgent, sameName, type BuiltinAgent } from '../domain/names.js';
import { addressOfUrl } from './remote/address.js';

const STOCK_REPOSITORIES = ['fullsend-ai/agents', 'fullsend-ai/fullsend'];

/** The built-in agent that stands for a URL, if that is one of the Go implementation's own harnesses. */
export function stockAgentOf(url: string): BuiltinAgent | undefined {
  const { repo = '', path = '' } = addressOfUrl(url) ?? {};
  const name = /(?:^|\/)harness\/(\w+)\.yaml$/.exec(path)?.[1] ?? '';
  return STOCK_REPOSITORIES.some((stock) => sameName(stock, repo)) && isBuiltinAgent(name) ? name : undefined;
}
