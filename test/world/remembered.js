import { parse } from 'yaml';

/** A pure function of a text, which works each answer out once. */
export function remembered(compute) {
  const answers = new Map();
  return (text) => answers.get(text) ?? answers.set(text, compute(text)).get(text);
}

/** Each job reads the same workflow files. Leave the result unchanged. */
export const parseYaml = remembered(parse);
