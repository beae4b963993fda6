<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CartTest$WishList" time="0.003" tests="8" errors="0" skipped="1" failures="2">
  <testcase name="startsEmpty" classname="shop.CartTest" time="0.035"/>
  <testcase name="rounds" classname="shop.CartTest" time="0.011">
    <failure message="expected: &lt;0.3&gt; but was: &lt;0.30000000000000004&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <0.3> but was: <0.30000000000000004>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:70)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:65)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:889)
	at shop.CartTest.rounds(CartTest.java:32)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></failure>
  </testcase>
  <testcase name="animates" classname="shop.CartTest" time="0.0">
    <skipped message="no screen"/>
  </testcase>
  <testcase name="adds" classname="shop.CartTest" time="0.002"/>
  <testcase name="addsNothing" classname="shop.CartTest" time="0.004">
    <failure message="untagged" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: untagged
	at org.junit.jupiter.api.AssertionUtils.fail(AssertionUtils.java:38)
	at org.junit.jupiter.api.Assertions.fail(Assertions.java:138)
	at shop.CartTest.addsNothing(CartTest.java:18)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></failure>
  </testcase>
  <testcase name="doubles(int, int)[1]" classname="shop.CartTest" time="0.026"/>
  <testcase name="doubles(int, int)[2]" classname="shop.CartTest" time="0.002"/>
  <testcase name="rounds" classname="shop.CartTest$WishList" time="0.001"/>
</testsuite>