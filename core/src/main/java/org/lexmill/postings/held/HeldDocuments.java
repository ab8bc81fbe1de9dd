package org.lexmill.postings.held;

import org.lexmill.postings.codec.BlockCursor;

/** A list's documents as a bit each. Immutable. */
public final class HeldDocuments {
  private final long[] bits;

  HeldDocuments(BlockCursor list, int places) {
    bits = new long[places / Long.SIZE + 1];
    list.copy().mark(0, places, bits, new int[BlockCursor.SIZE]);
  }

  static long bytes(int places) {
    return places / Byte.SIZE;
  }

  /** The bits of 64 documents, from a multiple of 64 on. */
  long bitsFrom(int document) {
    return bits[document >>> 6];
  }

  /** Gives the index of each of some documents that the list has, and returns how many it has. */
  public int find(int[] documents, int size, int[] indexes) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      // No branch, as a list has documents at random: one is kept by moving on.
      indexes[kept] = i;
      kept += (int) (bits[documents[i] >>> 6] >>> documents[i]) & 1;
    }
    return kept;
  }

  /**
   * Sets bit {@code document - from} of some words for each of the list's documents in a range,
   * which starts at a multiple of 64, and ends at one or with the index.
   */
  public void mark(int from, int to, long[] words) {
    int first = from >>> 6;
    for (int i = 0, size = (to - from + Long.SIZE - 1) >>> 6; i < size; i++) {
      words[i] |= bits[first + i];
    }
  }
}
