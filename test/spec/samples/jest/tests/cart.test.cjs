const assert = require('node:assert');

describe('cart', () => {
  test('starts empty @req:REQ-CART-00001', () => assert.equal([].length, 0));

  // @req:REQ-CART-00002
  test('adds', () => assert.equal(1 + 1, 2));

  test('never adds', () => assert.fail('untagged'));

  describe('totals', () => {
    // @req:REQ-CART-00003
    test.each([
      [1, 2],
      [2, 4],
    ])('doubles %i to %i', (one, two) => assert.equal(one * 2, two));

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
