<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="1" failures="2" skipped="1" tests="9" time="0.088" timestamp="2027-01-02T13:44:20.208635+00:00"><testcase classname="" name="tests.test_coupon" time="0.000"><error message="collection failure">ImportError while importing test module '/project/tests/test_coupon.py'.
Hint: make sure your test modules/packages have valid Python names.
Traceback:
/python/lib/python3.11/importlib/__init__.py:126: in import_module
    return _bootstrap._gcd_import(name[level:], package, level)
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
tests/test_coupon.py:1: in &lt;module&gt;
    from coupon import discount
E   ModuleNotFoundError: No module named 'coupon'</error></testcase><testcase classname="tests.test_cart" name="test_starts_empty" time="0.001"><properties><property name="req" value="REQ-CART-00001" /></properties></testcase><testcase classname="tests.test_cart" name="test_adds" time="0.000" /><testcase classname="tests.test_cart" name="test_adds_nothing" time="0.000"><failure message="Failed: untagged">def test_adds_nothing():
&gt;       pytest.fail("untagged")
E       Failed: untagged

tests/test_cart.py:14: Failed</failure></testcase><testcase classname="tests.test_cart" name="test_doubles[1-2]" time="0.001" /><testcase classname="tests.test_cart" name="test_doubles[2-4]" time="0.001" /><testcase classname="tests.test_cart.TestCart" name="test_rounds" time="0.001"><failure message="assert (0.1 + 0.2) == 0.3">self = &lt;test_cart.TestCart object at 0x7fc452826950&gt;

    def test_rounds(self):
&gt;       assert 0.1 + 0.2 == 0.3
E       assert (0.1 + 0.2) == 0.3

tests/test_cart.py:29: AssertionError</failure></testcase><testcase classname="tests.test_cart.TestCart" name="test_animates" time="0.000"><skipped type="pytest.skip" message="no screen">/project/tests/test_cart.py:31: no screen</skipped></testcase><testcase classname="tests.test_cart.TestWishList" name="test_rounds" time="0.000" /></testsuite></testsuites>