/** Where things are inside the sandbox. Users' prompts and scripts rely on these. */
export const GUEST = {
  root: '/sandbox',
  home: '/sandbox/home',
  tools: '/sandbox/.tools',
  workspace: '/sandbox/workspace',
  context: '/sandbox/workspace/context',
  output: '/sandbox/workspace/output',
  schema: '/sandbox/workspace/.fullsend/output-schema.json',
} as const;
