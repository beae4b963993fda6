import assert from 'node:assert';
import { describe, test } from 'node:test';

describe('cart', () => {
  test('starts empty @req:REQ-CART-00001', () => assert.equal([].length, 0));

  // @req:REQ-CART-00002
  test('adds', () => assert.equal(1 + 1, 2));

  test('never adds', () => assert.fail('untagged'));

  describe('totals', () => {
    for (const count of [1, 2]) {
      // @req:REQ-CART-00003
      test(`doubles ${count} to ${count * 2}`, () => assert.ok(count));
    }

    test('doubles nothing to nothing', () => assert.fail('untagged'));
  });

  // @req:REQ-CART-00004
  test('rounds', () => assert.equal(0.1 + 0.2, 0.3));

  // @req:REQ-CART-00005
  test.skip('animates', () => {});
});

describe('wish list', () => {
  // @req:REQ-CART-00006
  test('rounds', () => assert.equal(Math.round(1.4), 1));
});
