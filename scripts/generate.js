// Turns each JSON Schema into types and a precompiled validator, so that no command loads Ajv's compiler.
// Usage: node scripts/generate.js [NAME...]. The name `reference`, or none, also writes docs/reference/.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';
import { PAGES, referencePage } from './reference.js';

const root = join(import.meta.dirname, '..');
const SUFFIX = '.schema.json';

/** A validator carries its schema, and Route would parse every description. */
function withoutProse(schema) {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
}

function validatorSource(schema) {
  const ajv = new Ajv2020({
    allErrors: true,
    verbose: true,
    allowUnionTypes: true,
    strictTypes: false,
    code: { source: true, esm: true, lines: true },
  });
  const imports = new Set();
  // Ajv emits require() even in an ES module, and bundlers disagree on a CommonJS default export.
  const body = standalone(ajv, ajv.compile(withoutProse(schema))).replace(
    /require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g,
    (_, name) => {
      imports.add(`import ${name} from 'ajv/dist/runtime/${name}.js';\n`);
      return `(${name}.default ?? ${name})`;
    },
  );
  return [...imports, body].join('');
}

async function typesSource(schema) {
  const types = await compile(schema, schema.title, {
    bannerComment: '',
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
  });
  return `import type { ValidateFunction } from 'ajv';\n\n${types}\nexport const validate: ValidateFunction<${schema.title}>;\n`;
}

const only = process.argv.slice(2);
await mkdir(join(root, 'generated'), { recursive: true });
// The prices have a script of their own.
for (const file of only.length === 0 ? await readdir(join(root, 'generated')) : [])
  if (!file.startsWith('prices.')) await rm(join(root, 'generated', file));

for (const folder of ['schemas', 'builtin/schemas']) {
  for (const file of await readdir(join(root, folder))) {
    const name = basename(file, SUFFIX);
    if (!file.endsWith(SUFFIX) || (only.length > 0 && !only.includes(name))) continue;
    const schema = JSON.parse(await readFile(join(root, folder, file), 'utf8'));
    const banner = `// Generated from ${folder}/${file} by \`npm run generate\`.\n`;
    await writeFile(join(root, 'generated', `${name}.js`), banner + validatorSource(schema));
    await writeFile(join(root, 'generated', `${name}.d.ts`), banner + (await typesSource(schema)));
  }
}

if (only.length === 0 || only.includes('reference')) {
  await mkdir(join(root, 'docs/reference'), { recursive: true });
  for (const name of Object.keys(PAGES)) {
    const schema = JSON.parse(await readFile(join(root, 'schemas', name + SUFFIX), 'utf8'));
    await writeFile(join(root, 'docs/reference', `${name}.md`), referencePage(name, schema));
  }
}
