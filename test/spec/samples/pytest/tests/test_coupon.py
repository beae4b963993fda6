from coupon import discount


# @req:REQ-CART-00007
def test_adds():
    assert discount() == 1


# @req:REQ-CART-00008
def test_expires():
    assert discount() == 0
