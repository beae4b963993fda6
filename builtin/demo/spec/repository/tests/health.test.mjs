import assert from 'node:assert/strict';
import { test } from 'node:test';
import { health } from '../health.mjs';

test('the status is ok @req:REQ-HEALTH-10577', () => {
  assert.equal(health().status, 'ok');
});
