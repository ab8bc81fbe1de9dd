package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;

/** The places of any of some words. Subclasses say where they come from. */
public abstract class Slot extends Shape {
  private static final int STRIDE = 4;

  /** The positions at hand, ascending. */
  int[] positions = new int[16];

  int size;

  /** Makes sure that a window's positions are at hand, and none before it. Later ones may be. */
  abstract void load(int from, int to);

  final void append(int position) {
    reserve(1);
    positions[size++] = position;
  }

  final void reserve(int more) {
    if (size + more > positions.length) {
      positions = Arrays.copyOf(positions, 2 * (size + more));
    }
  }

  final void dropBelow(int from) {
    int dropped = 0;
    while (dropped < size && positions[dropped] < from) {
      dropped++;
    }
    if (dropped > 0) {
      size -= dropped;
      System.arraycopy(positions, dropped, positions, 0, size);
    }
  }

  final int lastAtHand() {
    return size == 0 ? 0 : positions[size - 1];
  }

  /**
   * As {@link #keepFollowed}, but loads what it needs and may pass over the rest for good. So the
   * starts of a later call must all be later.
   */
  int sift(int[] starts, int count, int offset) {
    load(plus(starts[0], offset), plus(starts[count - 1], offset + 1));
    return keepFollowed(starts, count, offset);
  }

  /** Keeps those of some ascending starts that have a loaded position so far after them. */
  final int keepFollowed(int[] starts, int count, int offset) {
    pad();
    int kept = 0;
    for (int i = 0, j = 0; i < count; i++) {
      int start = starts[i];
      int wanted = plus(start, offset);
      j = firstReaching(j, wanted);
      starts[kept] = start;
      // A match cannot be predicted, so it is a sign bit in place of a branch.
      kept += (((positions[j] ^ wanted) - 1) & (j - size)) >>> 31;
    }
    return kept;
  }

  /** Puts after the positions some that no search passes. */
  final void pad() {
    reserve(STRIDE);
    Arrays.fill(positions, size, size + STRIDE, END);
  }

  /** The first of the padded positions from one on that reaches a value. It counts four at a go. */
  final int firstReaching(int from, int wanted) {
    int[] own = positions;
    int at = from;
    while (own[at + STRIDE - 1] < wanted) {
      at += STRIDE;
    }
    return at
        + ((own[at] - wanted) >>> 31)
        + ((own[at + 1] - wanted) >>> 31)
        + ((own[at + 2] - wanted) >>> 31);
  }

  @Override
  public final int reach() {
    return 0;
  }

  @Override
  final void find(int from, int to, Spans into) {
    load(from, to);
    into.size = 0;
    for (int i = 0; i < size && positions[i] < to; i++) {
      into.add(positions[i], positions[i]);
    }
  }
}
