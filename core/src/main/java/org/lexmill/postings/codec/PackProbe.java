package org.lexmill.postings.codec;

import org.lexmill.io.bytes.BitPacking;

/**
 * Tests many values against the stored sums of an Elias-Fano {@link Pack}, without decoding it.
 *
 * <p>The sums that share a high part are neighbours, and seldom more than a few. So one load has
 * all their low bits, which are compared at once. Not thread-safe.
 */
final class PackProbe {
  // By width: a long with the lowest bit of each field set, and the fields that one load reaches.
  private static final long[] FIELDS = new long[Integer.SIZE];
  private static final int[] REACHED = new int[Integer.SIZE];

  static {
    for (int width = 1; width < FIELDS.length; width++) {
      REACHED[width] = BitPacking.MAX_WIDTH / width;
      for (int bit = 0; bit < Long.SIZE; bit += width) {
        FIELDS[width] |= 1L << bit;
      }
    }
  }

  private final PackDecoder decoder = new PackDecoder();
  private byte[] starts = {};
  private byte[] in = {};
  private int lowsAt;
  private int width;
  private long ones;
  private int reached;

  /** Divides a number below 65 by the width, when the product is shifted by 16. */
  private int reciprocal;

  void open(PackReader pack) {
    starts = decoder.bucketStarts(pack);
    in = pack.in;
    lowsAt = pack.lowsAt;
    width = pack.low;
    ones = FIELDS[width];
    reached = REACHED[width];
    reciprocal = (1 << 16) / width + 1;
  }

  /** The index of the sum that equals a value from 1 and below the total, or a negative number. */
  int indexOf(long value) {
    int high = (int) ((value - 1) >>> width);
    int low = (int) (value - 1) & ~(-1 << width);
    int first = starts[high];
    int size = starts[high + 1] - first;
    if (size > reached) {
      return search(first, first + size, low);
    }
    long unlike = BitPacking.bitsAt(in, lowsAt + first * width) ^ (low * ones);
    // Only a field of zeros, or one above it, gains its top bit by losing one.
    long same = (unlike - ones) & ~unlike & (ones << (width - 1)) & ~(-1L << (size * width));
    int index = first + ((Long.numberOfTrailingZeros(same) * reciprocal) >>> 16);
    return index | (int) ((same - 1) >> 63);
  }

  /** A binary search among the sums of a crowded high part. */
  private int search(int from, int to, int low) {
    int at = from;
    for (int size = to - from; size > 1; size -= size / 2) {
      at += (size / 2) & ~((low - lowOf(at + size / 2)) >> 31);
    }
    return lowOf(at) == low ? at : -1;
  }

  private int lowOf(int index) {
    return (int) BitPacking.bitsAt(in, lowsAt + index * width) & ~(-1 << width);
  }
}
