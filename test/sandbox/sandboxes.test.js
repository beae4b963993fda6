import { expect, test } from '@jest/globals';
import { chooseSandbox } from '../../src/sandbox/sandboxes.js';

test.each([
  [{}, {}, 'embedded'],
  [{}, { FULLSEND_SANDBOX: '', FULLSEND_SANDBOX_IMAGE: '' }, 'embedded'],
  [{ image: 'mine' }, {}, 'openshell'],
  [{}, { FULLSEND_SANDBOX_IMAGE: 'mine' }, 'openshell'],
  [{}, { FULLSEND_SANDBOX: 'OpenShell ' }, 'openshell'],
  [{ image: 'mine' }, { FULLSEND_SANDBOX: 'embedded' }, 'embedded'],
  [{ configured: 'embedded', image: 'mine' }, { FULLSEND_SANDBOX: 'openshell' }, 'embedded'],
  [{ configured: 'openshell' }, { FULLSEND_SANDBOX: 'embedded' }, 'openshell'],
])('%j with %j gets the %s sandbox', (needs, environment, name) => {
  expect(chooseSandbox(needs, environment)).toBe(name);
});

test('there is no running without a sandbox', () => {
  expect(() => chooseSandbox({}, { FULLSEND_SANDBOX: 'none' })).toThrow('embedded or openshell');
});
