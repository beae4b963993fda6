package coupon

import "testing"

// @req:REQ-CART-00007
func TestAdds(t *testing.T) { Discount() }

func TestExpires(t *testing.T) {
	t.Run("at night @req:REQ-CART-00008", func(t *testing.T) { Discount() })
}
