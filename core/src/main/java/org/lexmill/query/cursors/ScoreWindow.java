package org.lexmill.query.cursors;

import java.util.Arrays;
import org.lexmill.io.bytes.Bytes;

/** Sums scores in an array for a range of documents, and flags the sums that pass a threshold. */
final class ScoreWindow {
  private final long[] sums;

  /** A byte each, as neighbours that set bits of one word would wait for each other. */
  private final byte[] passed;

  private int from;
  private int span;
  private long threshold;

  ScoreWindow(int capacity) {
    sums = new long[capacity];
    passed = new byte[capacity + Long.BYTES];
  }

  void start(int newFrom, int to, long newThreshold) {
    from = newFrom;
    span = to - from;
    threshold = newThreshold;
  }

  void add(int[] documents, long[] scores, int start, int end) {
    for (int i = start; i < end; i++) {
      int at = documents[i] - from;
      long sum = sums[at] + scores[i];
      sums[at] = sum;
      passed[at] = (byte) ((threshold - sum) >>> 63);
    }
  }

  /** Appends the documents that have passed, and empties the window. */
  void drain(Candidates into) {
    for (int at = 0; at < span; at += Long.SIZE) {
      long flags = flags(at, Math.min(span, at + Long.SIZE));
      if (flags != 0) {
        into.reserve(Long.SIZE);
        append(at, flags, into);
      }
    }
    Arrays.fill(sums, 0, span, 0);
    Arrays.fill(passed, 0, span, (byte) 0);
  }

  /** Up to 64 flags as bits. The product gathers the lowest bits of eight bytes in the top one. */
  private long flags(int start, int end) {
    long bits = 0;
    for (int at = start; at < end; at += Long.BYTES) {
      bits |= ((Bytes.getLong(passed, at) * 0x0102040810204080L) >>> 56) << at;
    }
    return bits;
  }

  private void append(int start, long flags, Candidates into) {
    int size = into.size;
    for (long bits = flags; bits != 0; bits &= bits - 1) {
      int at = start + Long.numberOfTrailingZeros(bits);
      into.documents[size] = from + at;
      into.scores[size++] = sums[at];
    }
    into.size = size;
  }
}
