<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="10" failures="4" errors="0" time="0.032975689">
    <testsuite name="tests/cart.test.mjs" timestamp="2027-01-02T13:44:18.303Z" tests="9" failures="3" errors="0" skipped="1" time="0.032975689">
        <testcase classname="tests/cart.test.mjs" name="cart &gt; starts empty @req:REQ-CART-00001" time="0.001977978">
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; adds" time="0.000172413">
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; never adds" time="0.014307356">
            <failure message="untagged" type="AssertionError">
AssertionError: untagged
 ❯ tests/cart.test.mjs:10:35
            </failure>
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; totals &gt; doubles 1 to 2" time="0.00036832">
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; totals &gt; doubles 2 to 4" time="0.000170901">
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; totals &gt; doubles nothing to nothing" time="0.000761568">
            <failure message="untagged" type="AssertionError">
AssertionError: untagged
 ❯ tests/cart.test.mjs:19:53
            </failure>
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; rounds" time="0.007974402">
            <failure message="0.30000000000000004 == 0.3" type="AssertionError">
AssertionError: 0.30000000000000004 == 0.3

- Expected
+ Received

- 0.3
+ 0.30000000000000004

 ❯ tests/cart.test.mjs:23:31
            </failure>
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="cart &gt; animates" time="0">
            <skipped/>
        </testcase>
        <testcase classname="tests/cart.test.mjs" name="wish list &gt; rounds" time="0.004311143">
        </testcase>
    </testsuite>
    <testsuite name="tests/coupon.test.mjs" timestamp="2027-01-02T13:44:18.319Z" tests="1" failures="1" errors="0" skipped="0" time="0">
        <testcase classname="tests/coupon.test.mjs" name="tests/coupon.test.mjs" time="0">
            <failure message="Cannot find module &apos;../coupon.mjs&apos; imported from /project/tests/coupon.test.mjs" type="Error">
Error: Cannot find module &apos;../coupon.mjs&apos; imported from /project/tests/coupon.test.mjs
 ❯ tests/coupon.test.mjs:3:1

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯
Serialized Error: { code: &apos;ERR_MODULE_NOT_FOUND&apos; }
            </failure>
        </testcase>
    </testsuite>
</testsuites>
