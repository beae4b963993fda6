import fc from 'fast-check';

/** `FUZZ=100 npm run jest -- test/fuzz` tries a hundred times as many cases. `FUZZ_SEED` chooses other ones. */
const { FUZZ = 1, FUZZ_SEED = 1 } = process.env;

/** Takes `fc.property`'s arguments: generators, then what must hold of their values. */
export function holds(...parts) {
  const check = parts.pop();
  const property = fc.asyncProperty(...parts, async (...values) => void (await check(...values)));
  return fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: 100 * FUZZ });
}

export function joined(pieces, maxLength = 24) {
  return fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));
}

/** The bytes in pieces of these sizes, in turn. */
export function cut(bytes, sizes) {
  const chunks = [];
  for (let at = 0; at < bytes.length;)
    chunks.push(bytes.subarray(at, (at += sizes[chunks.length % sizes.length])));
  return chunks;
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
