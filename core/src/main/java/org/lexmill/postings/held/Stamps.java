package org.lexmill.postings.held;

/**
 * A set of positions that is emptied in one step. All the {@link HeldReader}s of a query share one,
 * as it takes up to 256 kB. Not thread-safe.
 */
public final class Stamps {
  /** A position is in the set if it has the current stamp. */
  int[] table = {};

  int current;

  /** Empties the set, and makes room for the positions up to one. */
  void clear(int last) {
    if (last >= table.length || current == Integer.MAX_VALUE) {
      table = new int[2 * last];
      current = 0;
    }
    current++;
  }
}
