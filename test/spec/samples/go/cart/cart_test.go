package cart

import "testing"

func TestStarts(t *testing.T) {
	t.Run("empty @req:REQ-CART-00001", func(t *testing.T) {})
}

// @req:REQ-CART-00002
func TestAdds(t *testing.T) {}

func TestAddsNothing(t *testing.T) { t.Fatal("untagged") }

// @req:REQ-CART-00003
func TestDoubles(t *testing.T) {
	for _, name := range []string{"one", "two"} {
		t.Run(name, func(t *testing.T) {})
	}
}

// @req:REQ-CART-00004
func TestRounds(t *testing.T) { t.Fatal("0.1 + 0.2") }

// @req:REQ-CART-00005
func TestAnimates(t *testing.T) { t.Skip("no screen") }
