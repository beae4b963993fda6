<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="9" failures="3" errors="0" time="1.152">
  <testsuite name="cart" errors="0" failures="3" skipped="1" timestamp="2027-01-02T13:44:15" time="0.35" tests="9">
    <testcase classname="cart starts empty @req:REQ-CART-00001" name="cart starts empty @req:REQ-CART-00001" time="0.003">
    </testcase>
    <testcase classname="cart adds" name="cart adds" time="0.001">
    </testcase>
    <testcase classname="cart never adds" name="cart never adds" time="0.018">
      <failure>assert.fail(received, expected)

Message:
  untagged
    at Object.&lt;anonymous&gt; (/project/tests/cart.test.cjs:9:35)
    at Promise.finally.completed (/project/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/project/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/project/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/project/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/project/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/project/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/project/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/project/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/project/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/project/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="cart totals doubles 1 to 2" name="cart totals doubles 1 to 2" time="0.001">
    </testcase>
    <testcase classname="cart totals doubles 2 to 4" name="cart totals doubles 2 to 4" time="0.001">
    </testcase>
    <testcase classname="cart totals doubles nothing to nothing" name="cart totals doubles nothing to nothing" time="0.006">
      <failure>assert.fail(received, expected)

Message:
  untagged
    at Object.&lt;anonymous&gt; (/project/tests/cart.test.cjs:18:53)
    at Promise.finally.completed (/project/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/project/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/project/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/project/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/project/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/project/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/project/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/project/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/project/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/project/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="cart rounds" name="cart rounds" time="0.007">
      <failure>assert.equal(received, expected)

Expected value to be equal to:
  0.3
Received:
  0.30000000000000004
    at Object.&lt;anonymous&gt; (/project/tests/cart.test.cjs:22:31)
    at Promise.finally.completed (/project/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/project/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/project/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/project/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/project/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/project/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/project/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/project/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/project/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/project/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/project/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/project/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="cart animates" name="cart animates" time="0">
      <skipped/>
    </testcase>
    <testcase classname="wish list rounds" name="wish list rounds" time="0.012">
    </testcase>
  </testsuite>
</testsuites>