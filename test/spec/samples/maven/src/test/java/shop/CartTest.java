package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CartTest {
  /** Nothing is in it at first. @req:REQ-CART-00001 */
  @Test void startsEmpty() {}

  // @req:REQ-CART-00002
  @Test
  void adds() { assertEquals(2, 1 + 1); }

  @Test
  void addsNothing() { fail("untagged"); }

  /**
   * @req:REQ-CART-00003
   */
  @ParameterizedTest(name = "{0} :) {1}")
  @CsvSource({
    "1, 2",
    "2, 4"
  })
  void doubles(int one, int two) { assertEquals(two, one * 2); }

  // @req:REQ-CART-00004
  @Test
  void rounds() { assertEquals(0.3, 0.1 + 0.2); }

  // @req:REQ-CART-00005
  @Test
  @Disabled("no screen")
  public void animates() {}

  @Nested
  class WishList {
    // @req:REQ-CART-00006
    @Test
    void rounds() { assertEquals(1, Math.round(1.4)); }
  }
}
