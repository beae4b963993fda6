// What an agent may ask of Anthropic's Messages API.

/** The API's own limit. */
export const MAX_REQUEST_BYTES = 32 * 2 ** 20;

const PROVIDER_SIDE_SETTINGS = ['mcp_servers', 'container'];
/** Sources that the provider would fetch, and its own tools wherever they are declared. */
const PROVIDER_SIDE_TYPES = /^(url$|file$|container_|mcp_|web_(search|fetch)|code_execution)/;
/** These hold the agent's own data, which the provider does not act on. */
const OPAQUE_KEYS = new Set(['input', 'input_schema', 'input_examples', 'schema']);

export function isMessagesPath(path: string): boolean {
  return /^\/v1\/messages(\/count_tokens)?(\?beta=true)?$/.test(path);
}

/** Why a request must not go out, if it would have the provider reach something on the agent's behalf. */
export function objectionTo(message: unknown): string | undefined {
  if (!isObject(message)) return 'the request is not a JSON object';
  const feature =
    PROVIDER_SIDE_SETTINGS.find((key) => key in message) ??
    providerTool(message.tools) ??
    providerType(message);
  return feature === undefined ? undefined : `"${feature}" would have the provider act outside the sandbox`;
}

/** Only tools that the agent runs itself pass, so that one the provider adds later is closed too. */
function providerTool(tools: unknown): string | undefined {
  const types = [tools].flat().map((tool) => (isObject(tool) ? (tool.type ?? 'custom') : 'custom'));
  const type = types.find((each) => each !== 'custom');
  return type === undefined || typeof type === 'string' ? type : 'tools';
}

function providerType(message: object): string | undefined {
  const pending: unknown[] = [message];
  while (pending.length > 0) {
    const value = pending.pop();
    if (!isObject(value)) continue;
    if (typeof value.type === 'string' && PROVIDER_SIDE_TYPES.test(value.type)) return value.type;
    for (const [key, child] of Object.entries(value)) if (!OPAQUE_KEYS.has(key)) pending.push(child);
  }
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
