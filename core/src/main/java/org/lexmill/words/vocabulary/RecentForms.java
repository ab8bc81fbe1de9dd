package org.lexmill.words.vocabulary;

import java.util.Arrays;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.words.forms.Edges;

/**
 * The word numbers of recent forms of up to seven bytes, in a table that stays in the processor's
 * cache. Most forms are found here, and never reach the large table.
 *
 * <p>A slot is one long, yet exact. Multiplying a form's 56 bits by an odd number loses nothing, so
 * the product's top 15 bits can choose the slot and only the other 41 need keeping. The remaining
 * 23 bits hold the word number plus one, which leaves zero for an empty slot.
 */
final class RecentForms {
  private static final int MAX_BYTES = 7;
  private static final int SLOT_BITS = 15;
  private static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
  private static final int NUMBER_BITS = SLOT_BITS + Byte.SIZE;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final long[] slots = new long[1 << SLOT_BITS];

  /**
   * Writes the number of each form that is here, and lists the others.
   *
   * @return how many forms were missed
   */
  int find(byte[] text, Edges forms, int[] numbers, int[] missed) {
    int[] offsets = forms.offsets;
    long[] slots = this.slots;
    int count = forms.count;
    int misses = 0;
    for (int i = 0; i < count; i++) {
      int from = offsets[2 * i];
      int length = offsets[2 * i + 1] - from;
      long product = product(text, from, length);
      long rest = slots[slot(product)] ^ product << SLOT_BITS;
      numbers[i] = (int) rest - 1;
      // No branch, as hits and misses come at random: a miss is left in the list by moving on.
      missed[misses] = i;
      misses += (int) ((-((rest | (rest - 1)) >>> NUMBER_BITS) | (MAX_BYTES - length)) >>> 63);
    }
    return misses;
  }

  /** Takes in some forms, each given as a start and an end, with their numbers. */
  void putAll(byte[] text, int[] edges, int count, int[] numbers) {
    long[] slots = this.slots;
    for (int i = 0; i < count; i++) {
      int length = edges[2 * i + 1] - edges[2 * i];
      long product = product(text, edges[2 * i], length);
      // Again no branch: what does not fit empties the first slot.
      int fits = ~((MAX_BYTES - length) | ((1 << NUMBER_BITS) - 2 - numbers[i])) >> 31;
      slots[slot(product) & fits] = (product << SLOT_BITS | (numbers[i] + 1)) & fits;
    }
  }

  /** The shift drops the bytes after the form, and leaves at least the lowest byte zero. */
  private static long product(byte[] text, int from, int length) {
    return (Bytes.getLong(text, from) << (-Byte.SIZE * length)) * MIXER;
  }

  private static int slot(long product) {
    return (int) (product >>> (Long.SIZE - SLOT_BITS)) & SLOT_MASK;
  }

  void clear() {
    Arrays.fill(slots, 0);
  }
}
