<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="10" failures="3" errors="2" time="0.120483">
	<testsuite tests="0" failures="0" time="0.000000" name="" timestamp="0001-01-01T00:00:00Z">
		<properties>
			<property name="go.version" value="go1.26.8 linux/amd64"></property>
		</properties>
	</testsuite>
	<testsuite tests="1" failures="0" time="0.008000" name="example.test/shop" timestamp="2027-01-02T13:44:27Z">
		<properties>
			<property name="go.version" value="go1.26.8 linux/amd64"></property>
		</properties>
		<testcase classname="example.test/shop" name="TestRounds" time="0.000000"></testcase>
	</testsuite>
	<testsuite tests="9" failures="2" skipped="1" time="0.005000" name="example.test/shop/cart" timestamp="2027-01-02T13:44:27Z">
		<properties>
			<property name="go.version" value="go1.26.8 linux/amd64"></property>
		</properties>
		<testcase classname="example.test/shop/cart" name="TestAddsNothing" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestAddsNothing&#xA;    cart_test.go:12: untagged&#xA;--- FAIL: TestAddsNothing (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.test/shop/cart" name="TestRounds" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestRounds&#xA;    cart_test.go:22: 0.1 + 0.2&#xA;--- FAIL: TestRounds (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.test/shop/cart" name="TestAnimates" time="0.000000">
			<skipped message="=== RUN   TestAnimates&#xA;    cart_test.go:25: no screen&#xA;--- SKIP: TestAnimates (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.test/shop/cart" name="TestStarts/empty_@req:REQ-CART-00001" time="0.000000"></testcase>
		<testcase classname="example.test/shop/cart" name="TestStarts" time="0.000000"></testcase>
		<testcase classname="example.test/shop/cart" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="example.test/shop/cart" name="TestDoubles/one" time="0.000000"></testcase>
		<testcase classname="example.test/shop/cart" name="TestDoubles/two" time="0.000000"></testcase>
		<testcase classname="example.test/shop/cart" name="TestDoubles" time="0.000000"></testcase>
	</testsuite>
	<testsuite tests="0" failures="0" time="0.000000" name="example.test/shop/coupon" timestamp="2027-01-02T13:44:27Z">
		<properties>
			<property name="go.version" value="go1.26.8 linux/amd64"></property>
		</properties>
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">FAIL&#x9;example.test/shop/coupon [build failed]&#xA;</failure>
		</testcase>
	</testsuite>
</testsuites>