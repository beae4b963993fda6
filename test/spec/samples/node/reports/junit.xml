<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.020586" disabled="0" errors="0" tests="6" failures="3" skipped="1">
		<testcase name="starts empty @req:REQ-CART-00001" time="0.009521" classname="test"/>
		<testcase name="adds" time="0.000230" classname="test"/>
		<testcase name="never adds" time="0.000978" classname="test" failure="untagged">
			<failure type="testCodeFailure" message="untagged">
[Error [ERR_TEST_FAILURE]: untagged] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: untagged
      at TestContext.&lt;anonymous> (file:///project/tests/cart.test.mjs:10:35)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail'
  }
}
			</failure>
		</testcase>
		<testsuite name="totals" time="0.006317" disabled="0" errors="0" tests="3" failures="1" skipped="0">
			<testcase name="doubles 1 to 2" time="0.005412" classname="test"/>
			<testcase name="doubles 2 to 4" time="0.000273" classname="test"/>
			<testcase name="doubles nothing to nothing" time="0.000271" classname="test" failure="untagged">
				<failure type="testCodeFailure" message="untagged">
[Error [ERR_TEST_FAILURE]: untagged] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: untagged
      at TestContext.&lt;anonymous> (file:///project/tests/cart.test.mjs:18:53)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: undefined,
    expected: undefined,
    operator: 'fail'
  }
}
				</failure>
			</testcase>
		</testsuite>
		<testcase name="rounds" time="0.000862" classname="test" failure="0.30000000000000004 == 0.3">
			<failure type="testCodeFailure" message="0.30000000000000004 == 0.3">
[Error [ERR_TEST_FAILURE]: 0.30000000000000004 == 0.3] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: 0.30000000000000004 == 0.3
      at TestContext.&lt;anonymous> (file:///project/tests/cart.test.mjs:22:31)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Suite.postRun (node:internal/test_runner/test:889:19)
      at Suite.run (node:internal/test_runner/test:1150:10)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: 0.30000000000000004,
    expected: 0.3,
    operator: '=='
  }
}
			</failure>
		</testcase>
		<testcase name="animates" time="0.000232" classname="test">
			<skipped type="skipped" message="true"/>
		</testcase>
	</testsuite>
	<testsuite name="wish list" time="0.000519" disabled="0" errors="0" tests="1" failures="0" skipped="0">
		<testcase name="rounds" time="0.000312" classname="test"/>
	</testsuite>
	<testcase name="/project/tests/coupon.test.mjs" time="0.172002" classname="test" failure="test failed">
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
	<!-- duration_ms 486.715211 -->
</testsuites>
