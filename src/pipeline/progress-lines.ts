import type { TraceEvent } from '../trace/trace.js';
import { grouped } from '../text/figures.js';
import { oneLine } from '../text/markdown.js';

const MAX_LINE = 160;

/** How an event reads while someone watches a run. Undefined for those that add nothing. */
export function progressLine(event: TraceEvent): string | undefined {
  switch (event.type) {
    case 'phase_start':
      return `▸ ${event.phase}`;
    case 'agent_start':
      return `  ${[event.runtime, event.model].filter(Boolean).join(', ')}`;
    case 'tool_call':
      return `  ${oneLine(`${event.subagent ? `${event.subagent}: ` : ''}${event.tool} ${event.target}`, MAX_LINE)}`;
    case 'model_request':
      return `  ${oneLine(event.model, MAX_LINE)}: ${grouped(event.inputTokens)} tokens in, ${grouped(event.outputTokens)} out`;
    case 'truncated':
      return `  Further events of type ${event.of} are left out.`;
    case 'gate_pass':
      return `  ✓ ${oneLine(event.gate, MAX_LINE)}`;
    case 'gate_fail':
      return `  ✗ ${oneLine(`${event.gate}: ${event.note ?? 'failed'}`, MAX_LINE)}`;
    case 'blocked_request':
      return `  ✗ ${oneLine(`blocked ${event.target}: ${event.why}`, MAX_LINE)}`;
    case 'effect':
      return `  ${event.description}`;
    default:
      return undefined;
  }
}
