package shop

import "testing"

// @req:REQ-CART-00006
func TestRounds(t *testing.T) {}
