import pytest


def test_starts_empty(record_property):
    record_property("req", "REQ-CART-00001")


# @req:REQ-CART-00002
def test_adds():
    assert 1 + 1 == 2


def test_adds_nothing():
    pytest.fail("untagged")


# @req:REQ-CART-00003
@pytest.mark.parametrize(
    "one, two",
    [(1, 2), (2, 4)],
)
def test_doubles(one, two):
    assert one * 2 == two


class TestCart:
    # @req:REQ-CART-00004
    def test_rounds(self):
        assert 0.1 + 0.2 == 0.3

    @pytest.mark.skip(reason="no screen")
    # @req:REQ-CART-00005
    def test_animates(self):
        pass


class TestWishList:
    # @req:REQ-CART-00006
    def test_rounds(self):
        assert round(1.4) == 1
