// The `security` block: what it comes to, what of it cannot be honoured, and what a base may not do to it.
import { isRecord } from '../domain/json.js';
import { errorAt, warningAt, type Diagnostic } from './diagnostic.js';
import type { Block } from './harness-block.js';
import type { HarnessLayer } from './harness-rules.js';
import { valueAt } from './yaml.js';

export type Security = ReturnType<typeof securityOf>;

/** Off unless set, so a base that switches one off takes nothing away. */
const ABSENT = /llm_guard|tirith|context_suppress/;
const NO_CLASSIFIER = 'fullsend has no classifier, and `context_injection` scans without one';
const NO_TIRITH = 'fullsend does not run Tirith, since the sandbox and its proxy confine every command';
const ALWAYS_CHECKED = 'the proxy always checks addresses, and `allowed_ips` is what opens one';

/** A key, the value that is refused (absent: any), and why. */
const REFUSED: [string, boolean | undefined, string][] = [
  ['host_scanners.llm_guard.enabled', true, NO_CLASSIFIER],
  ['host_scanners.llm_guard.threshold', undefined, NO_CLASSIFIER],
  ['host_scanners.llm_guard.match_type', undefined, NO_CLASSIFIER],
  ['host_scanners.ssrf_validator', false, ALWAYS_CHECKED],
  ['host_scanners.secret_redactor', false, 'all that is saved or published is always redacted'],
  ['sandbox_hooks.tirith.enabled', true, NO_TIRITH],
  ['sandbox_hooks.tirith.fail_on', undefined, NO_TIRITH],
  ['sandbox_hooks.ssrf_pretool', false, ALWAYS_CHECKED],
  ['sandbox_hooks.context_suppress_posttool', true, 'fullsend never shortens what a passing command printed'],
];

export function securityOf({ security = {} }: Pick<HarnessLayer, 'security'>) {
  const { enabled = true, host_scanners: scanners, sandbox_hooks: hooks, escalation } = security;
  const on = (value: boolean | undefined) => enabled && (value ?? true);
  return {
    stops: security.fail_mode !== 'open',
    cleansInstructions: on(scanners?.unicode_normalizer),
    scansContext: on(scanners?.context_injection),
    canaryOut: on(hooks?.canary_pretool),
    canaryIn: on(hooks?.canary_posttool),
    cleansOutput: on(hooks?.unicode_posttool),
    redactsOutput: on(hooks?.secret_redact_posttool),
    allowlist: on(hooks?.tool_allowlist_pretool?.enabled ?? false),
    traces: on(security.trace?.enabled),
    reviewLabel:
      escalation?.on_critical === 'review'
        ? (escalation.review_label ?? 'requires-manual-review')
        : undefined,
  };
}

/** Of the merged block, so that a child can switch off what its base asks for. */
export function securityFaults({ security }: HarnessLayer, blocks: Block[]): Diagnostic[] {
  return REFUSED.flatMap(([key, refused, why]) => {
    const path = key.split('.');
    const value = valueAt(security, path);
    const isOff = refused === undefined && valueAt(security, [...path.slice(0, -1), 'enabled']) === false;
    if (value === undefined || value !== (refused ?? value) || isOff || security?.enabled === false)
      return [];
    const setter = blocks.findLast(({ layer }) => valueAt(layer.security, path) === value);
    const off = refused === undefined ? '`enabled: false` beside it' : `it to ${String(!refused)}`;
    const problem = `\`security.${key}\` cannot be honoured: ${why}.`;
    return setter ? errorAt(setter.at('security', ...path), problem, `Remove it, or set ${off}.`) : [];
  });
}

/** A label of a base's choosing could start an agent. */
function weakens(path: string[], value: unknown): boolean {
  return value === false ? !ABSENT.test(path.join()) : value === 'open' || path.at(-1) === 'review_label';
}

function sorted(value: unknown, path: string[] = []): { kept: unknown; dropped: string[][] } {
  if (!isRecord(value))
    return weakens(path, value) ? { kept: undefined, dropped: [path] } : { kept: value, dropped: [] };
  const parts = Object.entries(value).map(([key, inner]) => ({ key, ...sorted(inner, [...path, key]) }));
  return {
    kept: Object.fromEntries(parts.flatMap(({ key, kept }) => (kept === undefined ? [] : [[key, kept]]))),
    dropped: parts.flatMap(({ dropped }) => dropped),
  };
}

/** A base, less whatever would leave its child less protected than by default. */
export function withoutWeakening(base: HarnessLayer): HarnessLayer {
  return base.security ? { ...base, security: sorted(base.security).kept as HarnessLayer['security'] } : base;
}

export function weakeningWarnings(bases: Block[]): Diagnostic[] {
  return bases.flatMap(({ layer, at }) =>
    sorted(layer.security).dropped.map((path) =>
      warningAt(
        at('security', ...path),
        `\`security.${path.join('.')}\` is ignored in a base, which cannot weaken its child.`,
        'If you want it, set it in your own harness.',
      ),
    ),
  );
}
