// Writes dist/action.yml. The reusable workflows reach the action as `$/dist`, since a bare `$/` is not allowed.
import { readFileSync, writeFileSync } from 'node:fs';

const action = readFileSync(new URL('../action.yml', import.meta.url), 'utf8');
writeFileSync(
  new URL('../dist/action.yml', import.meta.url),
  `# Generated from ../action.yml by scripts/dist-action.js.\n${action.replace(/^( +(?:main|post): )dist\//gm, '$1')}`,
);
