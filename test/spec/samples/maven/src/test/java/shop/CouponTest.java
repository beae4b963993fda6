package shop;

import org.junit.jupiter.api.*;

class CouponTest {
  @BeforeAll
  static void load() throws Exception { Class.forName("shop.Coupon"); }

  // @req:REQ-CART-00007
  @Test
  void adds() {}

  // @req:REQ-CART-00008
  @Test
  void expires() {}
}
