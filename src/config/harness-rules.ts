import type { HarnessFile } from '#generated/harness';
import { appendBy, childWins, fields, merge, neverInherited, perKey, union, type Rules } from './merge.js';

/** One file's own settings, with its paths resolved and nothing conditional left. */
export type HarnessLayer = Omit<HarnessFile, 'base' | 'overlays' | 'forge' | 'runner_env' | 'skills'> & {
  skills?: SkillEntry[];
};

/** A skill's folder, perhaps with files to put in it by name. Null removes one. */
export type SkillEntry = string | { source: string; files: Record<string, string | null> };

const HARNESS_RULES: Rules<HarnessLayer> = {
  schema_version: childWins,
  agent: childWins,
  role: childWins,
  description: childWins,
  slug: childWins,
  doc: childWins,
  trigger: childWins,
  entity_kinds: childWins,
  entity_filters: perKey,
  human_min_role: childWins,
  schedule: childWins,
  model: childWins,
  effort: childWins,
  tools: childWins,
  color: childWins,
  prompt: childWins,
  timeout_minutes: childWins,
  readonly_repo: childWins,
  pre_script: childWins,
  post_script: childWins,
  effects: childWins,
  setup: childWins,
  verify: childWins,
  writes: childWins,
  on_breach: childWins,
  protected_files: union,
  registries: union,
  skills: mergeSkills,
  plugins: union,
  agent_input: childWins,
  host_files: appendBy(({ dest }) => dest),
  env: perKey,
  validation_loop: fields({
    schema: childWins,
    script: childWins,
    max_iterations: childWins,
    feedback_mode: childWins,
    preflight_check: childWins,
  }),
  image: childWins,
  policy: childWins,
  sandbox_timeout_seconds: childWins,
  providers: union,
  openshell: fields({ profiles: union }),
  privilege_levels: perKey,
  security: perKey,
  input_source: childWins,
  api_servers: union,
  allow_forge_write: neverInherited,
  allow_ci_variable_credential: neverInherited,
  allowed_remote_resources: neverInherited,
  allow_runtime_fetch: neverInherited,
  max_runtime_fetches: neverInherited,
};

export function sourceOf(skill: SkillEntry): string {
  return typeof skill === 'string' ? skill : skill.source;
}

/** By folder, the last mention last. Of two folders that declare one name, the run takes the later. */
function mergeSkills(
  base: SkillEntry[] | undefined,
  child: SkillEntry[] | undefined,
): SkillEntry[] | undefined {
  const bySource = new Map<string, SkillEntry>();
  for (const skill of [base ?? [], child ?? []].flat()) {
    const source = sourceOf(skill);
    const maps = [bySource.get(source), skill].flatMap((entry) =>
      typeof entry === 'object' ? [entry.files] : [],
    );
    bySource.delete(source);
    bySource.set(source, maps.length > 0 ? { source, files: { ...maps[0], ...maps[1] } } : source);
  }
  return (base ?? child) && [...bySource.values()];
}

export function extend(base: HarnessLayer, child: HarnessLayer): HarnessLayer {
  return merge(HARNESS_RULES, base, child);
}

/** Like `extend`, for settings from `config.yaml`: they adjust a harness, which keeps what it does not pass on. */
export function adjust(harness: HarnessLayer, settings: HarnessLayer): HarnessLayer {
  return { ...harness, ...extend(harness, settings) };
}
