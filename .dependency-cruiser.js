// Imports point down this list, never up or along a row.
const LAYERS = [
  ['action', 'cli', 'guest'],
  ['setup', 'demo', 'selftest', 'eval', 'report'],
  ['validate'],
  ['poll'],
  ['pipeline'],
  ['route', 'spec', 'tracker'],
  ['agents'],
  ['run', 'effects'],
  ['runtime'],
  ['sandbox'],
  ['inference', 'security'],
  ['config', 'state'],
  ['forge', 'cel'],
  ['git', 'trace'],
  ['text', 'outbound'],
  ['domain'],
];

const layering = LAYERS.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-lower-layers`,
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...LAYERS.slice(depth + 1).flat()].join('|')})/` },
  })),
);

const rules = [
  ...layering,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  {
    name: 'every-folder-has-a-layer',
    from: { path: '^src/', pathNot: `^src/(${LAYERS.flat().join('|')})/` },
    to: {},
  },
  {
    name: 'only-the-action-uses-the-toolkit',
    from: { pathNot: '^src/action/' },
    to: { path: '@actions/(core|artifact)' },
  },
  {
    name: 'only-the-github-forge-knows-octokit',
    from: { pathNot: '^src/forge/github/' },
    to: { path: '@octokit/|@actions/github' },
  },
  {
    name: 'agents-and-effects-are-forge-neutral',
    from: { path: '^src/(route|agents|run|effects)/' },
    to: { path: '^src/forge/[^/]+/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules|^generated/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
