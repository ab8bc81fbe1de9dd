package org.lexmill.query.cursors;

import java.util.Arrays;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.postings.held.HeldCounts;

/**
 * Finds the documents in which some common terms together may score above a threshold, without
 * reading their lists.
 *
 * <p>Every block of such a list has a high score somewhere, so bounds on blocks skip nothing. But a
 * held list has a bound for each document in a byte, its {@linkplain HeldCounts#levels level}. A
 * long holds four weighted sums of levels, so a step takes eight documents.
 */
final class Screen {
  /** With more, rounding their weights up would let too much through. */
  static final int MAX_TERMS = 8;

  /** Reading a posting costs about as much as screening this many levels. */
  private static final int LEVELS_PER_POSTING = 48;

  /** The documents that are summed at a time. */
  private static final int SPAN = 1 << 12;

  private static final long LANE_ONES = 0x0001_0001_0001_0001L;
  private static final long LANE_BYTES = 0xFF * LANE_ONES;
  private static final int LANE_HIGH = 1 << 15;

  /** Leaves room to round each weight up, so that no sum reaches the top bit of its lane. */
  private static final int ALL_WEIGHTS = LANE_HIGH / HeldCounts.TOP_LEVEL - MAX_TERMS;

  private final QueryContext context;

  // By turns, the sums of the even and of the odd among eight documents.
  private final long[] sums = new long[2 * SPAN / Long.BYTES];

  // Those of the terms in hand.
  private final byte[][] levels = new byte[MAX_TERMS][];
  private final long[] weights = new long[MAX_TERMS];

  Screen(QueryContext context) {
    this.context = context;
  }

  static boolean takes(Cursor clause) {
    return clause instanceof SingleTermCursor term && term.hasLevels();
  }

  /** Whether screening some terms is quicker than reading so many postings. */
  static boolean isWorth(int terms, long postings, QueryContext context) {
    return terms > 1
        && terms <= MAX_TERMS
        && postings * LEVELS_PER_POSTING > (long) terms * context.documents;
  }

  /**
   * Gives an empty set, with no score yet, those of a range's documents that may score above a
   * positive threshold for the two or more clauses from {@code first} up to {@code end}, which it
   * {@link #takes}.
   */
  void list(
      Cursor[] clauses, int first, int end, int from, int to, long threshold, Candidates into) {
    double most = 0;
    for (int i = first; i < end; i++) {
      most += ((SingleTermCursor) clauses[i]).scorer().maxScore() + 1;
    }
    double perScore = ALL_WEIGHTS / most;
    int terms = end - first;
    for (int i = 0; i < terms; i++) {
      SingleTermCursor term = (SingleTermCursor) clauses[first + i];
      levels[i] = term.levels();
      weights[i] = (long) ((term.scorer().maxScore() + 1) * perScore) + 1;
    }
    // Adding this to a sum that is too low leaves the top bit of its lane clear.
    long lift = LANE_HIGH - (long) Math.max(1, threshold * perScore * HeldCounts.TOP_LEVEL);
    int last = Math.min(to, context.documents);
    for (int start = from, span; start < last && lift >= 0; start += span) {
      span = Math.min(SPAN, last - start);
      int steps = (span + Long.BYTES - 1) / Long.BYTES;
      for (int i = 0; i < terms - 2; i++) {
        add(levels[i], weights[i], start, steps);
      }
      drain(terms - 2, start, steps, lift * LANE_ONES, into);
      if (terms > 2) {
        Arrays.fill(sums, 0, 2 * steps, 0);
      }
    }
    while (into.size > 0 && into.documents[into.size - 1] >= last) {
      into.size--;
    }
  }

  private void add(byte[] levels, long weight, int start, int steps) {
    long[] sums = this.sums;
    for (int i = 0; i < steps; i++) {
      long eight = Bytes.getLong(levels, start + Long.BYTES * i);
      sums[2 * i] += evens(eight) * weight;
      sums[2 * i + 1] += odds(eight) * weight;
    }
  }

  private static long evens(long levels) {
    return levels & LANE_BYTES;
  }

  private static long odds(long levels) {
    return levels >>> Byte.SIZE & LANE_BYTES;
  }

  /** Adds two more terms, which is all that most queries have, and appends those that pass. */
  private void drain(int term, int start, int steps, long lifts, Candidates into) {
    long[] sums = this.sums;
    byte[] one = levels[term];
    byte[] other = levels[term + 1];
    long weight = weights[term];
    long otherWeight = weights[term + 1];
    long highs = LANE_ONES << (Character.SIZE - 1);
    for (int i = 0; i < steps; i++) {
      long a = Bytes.getLong(one, start + Long.BYTES * i);
      long b = Bytes.getLong(other, start + Long.BYTES * i);
      long even = lifts + sums[2 * i] + evens(a) * weight + evens(b) * otherWeight;
      long odd = lifts + sums[2 * i + 1] + odds(a) * weight + odds(b) * otherWeight;
      long passed = (even & highs) >>> Byte.SIZE | (odd & highs);
      for (; passed != 0; passed &= passed - 1) {
        into.add(start + Long.BYTES * i + (Long.numberOfTrailingZeros(passed) >>> 3), 0);
      }
    }
  }
}
