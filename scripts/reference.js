// Renders a JSON Schema as a page of docs/reference/.

/** The schemas that get a page, with its title. */
export const PAGES = {
  config: 'config.yaml',
  harness: 'Harness',
  event: 'The event in triggers and overlays',
  entity: 'The entity in triggers and overlays',
  lock: 'lock.yaml',
};

const TYPE_WORDS = {
  array: 'list',
  boolean: 'switch',
  integer: 'whole number',
  object: 'map',
  string: 'text',
};

export function referencePage(name, schema) {
  const source = `schemas/${name}.schema.json`;
  return [
    `<!-- Generated from ${source} by \`npm run generate\`. -->`,
    `# ${PAGES[name]}`,
    `${schema.description} [Configuration](../configuration.md) explains how the files work together.`,
    ['| Key | Value | Meaning |', '| --- | --- | --- |', ...rowsBelow(schema, '', schema, new Map())].join(
      '\n',
    ),
    `\`[]\` stands for each item of a list, and \`*\` for any name. The source is [\`${source}\`](../../${source}).\n`,
  ].join('\n\n');
}

/** `shown` has the key under which each schema first appeared, so that one used twice is described once. */
function rowsBelow(written, key, root, shown) {
  const schema = resolve(written, root);
  if (shown.has(schema)) return [];
  shown.set(schema, key);
  const { properties = {}, required = [], items, additionalProperties } = schema;
  return [
    ...Object.entries(properties).flatMap(([name, child]) => {
      const childKey = key ? `${key}.${name}` : name;
      const earlier = shown.get(resolve(child, root));
      if (earlier) return `| \`${childKey}\` | | As \`${earlier}\`. |`;
      return [
        row(childKey, child, required.includes(name), root),
        ...rowsBelow(child, childKey, root, shown),
      ];
    }),
    ...(items ? rowsBelow(items, `${key}[]`, root, shown) : []),
    ...(typeof additionalProperties === 'object'
      ? rowsBelow(additionalProperties, `${key}.*`, root, shown)
      : []),
  ];
}

function row(key, written, isRequired, root) {
  const schema = resolve(written, root);
  const meaning = [
    written.description ?? schema.description,
    schema.items?.description,
    isRequired && (root.title.startsWith('Normalized') ? 'Always there.' : 'Required.'),
    schema.default !== undefined && `Default: \`${JSON.stringify(schema.default)}\`.`,
  ];
  const text = meaning.filter(Boolean).join(' ').replace(/[|<]/g, '\\$&');
  return `| \`${key}\` | ${valueOf(schema, root)} | ${text} |`;
}

function valueOf(schema, root) {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  const words = [schema.type ?? 'anything'].flat().map((type) => TYPE_WORDS[type] ?? type);
  if (schema.items) return `${words.join(' or ')} of: ${valueOf(resolve(schema.items, root), root)}`;
  const least = schema.minimum ?? 'up';
  return words.join(' or ') + (schema.maximum === undefined ? '' : `, ${least} to ${schema.maximum}`);
}

function resolve(schema, root) {
  const steps = schema.$ref?.split('/').slice(1);
  return steps ? steps.reduce((node, step) => node[step], root) : schema;
}
