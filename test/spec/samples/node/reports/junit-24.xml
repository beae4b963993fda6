<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.016211" disabled="0" errors="0" tests="6" failures="3" skipped="1" timestamp="2027-01-02T13:44:19.347Z">
		<testcase name="starts empty @req:REQ-CART-00001" time="0.001213" classname="cart" file="/project/tests/cart.test.mjs"/>
		<testcase name="adds" time="0.004015" classname="cart" file="/project/tests/cart.test.mjs"/>
		<testcase name="never adds" time="0.000920" classname="cart" file="/project/tests/cart.test.mjs" failure="untagged">
			<failure type="testCodeFailure" message="untagged">
[Error [ERR_TEST_FAILURE]: untagged] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: untagged
      at TestContext.&lt;anonymous> (file:///project/tests/cart.test.mjs:10:35)
      at Test.runInAsyncScope (node:internal/test_runner/test:882:14)
      at Test.run (node:internal/test_runner/test:1432:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:1004:18)
      at Test.postRun (node:internal/test_runner/test:1572:19)
      at Test.run (node:internal/test_runner/test:1497:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:1004:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail',
    diff: 'simple'
  }
}
			</failure>
		</testcase>
		<testsuite name="totals" time="0.001347" disabled="0" errors="0" tests="3" failures="1" skipped="0" timestamp="2027-01-02T13:44:19.348Z">
			<testcase name="doubles 1 to 2" time="0.000472" classname="cart.totals" file="/project/tests/cart.test.mjs"/>
			<testcase name="doubles 2 to 4" time="0.000236" classname="cart.totals" file="/project/tests/cart.test.mjs"/>
			<testcase name="doubles nothing to nothing" time="0.000231" classname="cart.totals" file="/project/tests/cart.test.mjs" failure="untagged">
				<failure type="testCodeFailure" message="untagged">
[Error [ERR_TEST_FAILURE]: untagged] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: untagged
      at TestContext.&lt;anonymous> (file:///project/tests/cart.test.mjs:18:53)
      at Test.runInAsyncScope (node:internal/test_runner/test:882:14)
      at Test.run (node:internal/test_runner/test:1432:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:1004:18)
      at Test.postRun (node:internal/test_runner/test:1572:19)
      at Test.run (node:internal/test_runner/test:1497:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:1004:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail',
    diff: 'simple'
  }
}
				</failure>
			</testcase>
		</testsuite>
		<testcase name="rounds" time="0.000478" classname="cart" file="/project/tests/cart.test.mjs" failure="0.30000000000000004 == 0.3">
			<failure type="testCodeFailure" message="0.30000000000000004 == 0.3">
[Error [ERR_TEST_FAILURE]: 0.30000000000000004 == 0.3] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: 0.30000000000000004 == 0.3
      at TestContext.&lt;anonymous> (file:///project/tests/cart.test.mjs:22:31)
      at Test.runInAsyncScope (node:internal/test_runner/test:882:14)
      at Test.run (node:internal/test_runner/test:1432:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:1004:18)
      at Suite.postRun (node:internal/test_runner/test:1572:19)
      at Suite.run (node:internal/test_runner/test:1951:10)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:1004:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 0.30000000000000004,
    expected: 0.3,
    operator: '==',
    diff: 'simple'
  }
}
			</failure>
		</testcase>
		<testcase name="animates" time="0.000142" classname="cart" file="/project/tests/cart.test.mjs">
			<skipped type="skipped" message="true"/>
		</testcase>
	</testsuite>
	<testsuite name="wish list" time="0.000366" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2027-01-02T13:44:19.363Z">
		<testcase name="rounds" time="0.000158" classname="wish list" file="/project/tests/cart.test.mjs"/>
	</testsuite>
	<testcase name="tests/coupon.test.mjs" time="0.124599" classname="test" file="/project/tests/coupon.test.mjs" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: 1, signal: null }
		</failure>
	</testcase>
	<!-- tests 10 -->
	<!-- suites 3 -->
	<!-- pass 5 -->
	<!-- fail 4 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 0 -->
	<!-- duration_ms 358.339789 -->
</testsuites>
