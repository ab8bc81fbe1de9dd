package org.lexmill.postings.codec;

/** Moves forward through a term's positions in one document. Past the last it gives {@code END}. */
public interface Positions {
  /** How many are still to be read. */
  int left();

  int next();

  /** Moves to the first position from a target on, unless it is there or further already. */
  int advance(int target);

  /**
   * Appends some of the next positions to an array, and returns its new size. There must be one
   * left, and room for {@code most}.
   */
  int read(int[] positions, int at, int most);

  /**
   * Keeps those of some ascending starts that have a position so far after them, and returns how
   * many. In its document it must be the only way of reading, and the positions that it is asked
   * about must ascend from 1.
   */
  int sift(int[] starts, int count, int offset);
}
