// A trace as spans, by OpenTelemetry's conventions for generative AI.
import type { ModelRequest, ToolCall } from '#generated/trace';
import { digestTrace, ofType, startOf } from '../digest.js';
import type { SavedTrace } from '../read.js';
import type { TimedEvent } from '../trace.js';

type Attributes = Record<string, string | number | undefined>;

export interface PlainSpan {
  name: string;
  /** A call to another service. */
  client?: boolean;
  start: number;
  end: number;
  attributes: Attributes;
  error?: string;
  events: { name: string; at: number; attributes: Attributes }[];
  children: PlainSpan[];
}

/** Where the conventions have a name of their own. */
const PROVIDERS = new Map([
  ['google', 'gcp.gemini'],
  ['vertex', 'gcp.vertex_ai'],
  ['bedrock', 'aws.bedrock'],
]);

export function spansOf({ start, events }: SavedTrace): PlainSpan {
  const root = span(`fullsend ${start.agent}`, start, {
    'fullsend.repository': start.repo,
    'fullsend.number': start.number,
    'fullsend.cause': start.cause,
  });
  const agent = agentAttributes({ start, events });
  const open = [root];
  for (const event of events) {
    const at = Date.parse(event.at);
    const current = open.at(-1) ?? root;
    root.end = current.end = at;
    switch (event.type) {
      case 'phase_start': {
        const phase =
          event.phase === 'agent'
            ? span(`invoke_agent ${start.agent}`, event, agent)
            : span(event.phase, event);
        current.children.push(phase);
        open.push(phase);
        break;
      }
      case 'phase_end':
        if (current !== root) open.pop();
        break;
      case 'model_request':
        current.children.push(requestSpan(event));
        break;
      case 'tool_call':
        current.children.push(toolSpan(event, start.agent));
        break;
      case 'error':
        current.error = event.message;
        if (open.length <= 2) root.error = event.message;
        break;
      case 'run_end':
        root.attributes['fullsend.status'] = event.status;
        root.error = event.status === 'failed' ? (event.reason ?? event.status) : undefined;
        break;
      case 'gate_pass':
      case 'gate_fail':
        current.events.push({
          name: `fullsend.${event.type}`,
          at,
          attributes: { 'fullsend.gate': event.gate },
        });
        break;
      case 'blocked_request':
        current.events.push({
          name: `fullsend.${event.type}`,
          at,
          attributes: { 'fullsend.why': event.why },
        });
        break;
      default:
    }
  }
  return root;
}

function span(name: string, { at }: TimedEvent, attributes: Attributes = {}): PlainSpan {
  return { name, start: Date.parse(at), end: Date.parse(at), attributes, events: [], children: [] };
}

function providerName(provider: string | undefined): string | undefined {
  return PROVIDERS.get(provider ?? '') ?? provider;
}

function agentAttributes({ start, events }: Omit<SavedTrace, 'unread'>): Attributes {
  const [agent] = ofType(events, 'agent_start');
  const { inputTokens, outputTokens } = digestTrace(events);
  return {
    'gen_ai.operation.name': 'invoke_agent',
    'gen_ai.agent.name': start.agent,
    'gen_ai.agent.description': agent?.purpose,
    'gen_ai.conversation.id': start.id,
    'gen_ai.provider.name': providerName(agent?.provider),
    'gen_ai.request.model': agent?.model,
    'gen_ai.usage.input_tokens': inputTokens,
    'gen_ai.usage.output_tokens': outputTokens,
    'fullsend.runtime': agent?.runtime,
  };
}

function requestSpan(request: ModelRequest): PlainSpan {
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': providerName(request.provider),
    'gen_ai.request.model': request.model,
    'gen_ai.usage.input_tokens': request.inputTokens,
    'gen_ai.usage.cache_read.input_tokens': request.cacheReadTokens,
    'gen_ai.usage.cache_creation.input_tokens': request.cacheWriteTokens,
    'gen_ai.usage.output_tokens': request.outputTokens,
    'fullsend.cost_usd': request.costUsd,
  };
  return { ...span(`chat ${request.model}`, request, attributes), start: startOf(request), client: true };
}

function toolSpan(call: ToolCall, agent: string): PlainSpan {
  return span(`execute_tool ${call.tool}`, call, {
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': call.tool,
    'gen_ai.agent.name': call.subagent ?? agent,
  });
}
