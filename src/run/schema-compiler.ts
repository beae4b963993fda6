import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';

export function compileSchema(schema: { $schema?: string }): ValidateFunction {
  const Compiler = schema.$schema?.includes('draft-07') ? Ajv : Ajv2020;
  return new Compiler({
    allErrors: true,
    verbose: true,
    strict: false,
    validateFormats: false,
    validateSchema: false,
    // A schema is used a few times at most, so compiling it is what costs.
    meta: false,
    code: { optimize: false },
  }).compile(schema);
}
