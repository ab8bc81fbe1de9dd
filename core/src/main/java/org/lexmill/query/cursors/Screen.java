package org.lexmill.query.cursors;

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
  private static final int LEVELS_PER_POSTING = 24;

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
   * positive threshold for the clauses from {@code first} up to {@code end}, which it {@link
   * #takes}.
   */
  void list(
      Cursor[] clauses, int first, int end, int from, int to, long threshold, Candidates into) {
    double most = 0;
    for (int i = first; i < end; i++) {
      most += ((SingleTermCursor) clauses[i]).scorer().maxScore() + 1;
    }
    double perScore = ALL_WEIGHTS / most;
    // Adding this to a sum that is too low leaves the top bit of its lane clear.
    long lift = LANE_HIGH - (long) Math.max(1, threshold * perScore * HeldCounts.TOP_LEVEL);
    int last = Math.min(to, context.documents);
    for (int start = from, span; start < last && lift >= 0; start += span) {
      span = Math.min(SPAN, last - start);
      int steps = (span + Long.BYTES - 1) / Long.BYTES;
      for (int i = first; i < end; i++) {
        SingleTermCursor term = (SingleTermCursor) clauses[i];
        long weight = (long) ((term.scorer().maxScore() + 1) * perScore) + 1;
        add(term.levels(), start, steps, weight);
      }
      drain(start, steps, lift * LANE_ONES, into);
    }
    while (into.size > 0 && into.documents[into.size - 1] >= last) {
      into.size--;
    }
  }

  private void add(byte[] levels, int start, int steps, long weight) {
    long[] sums = this.sums;
    for (int i = 0; i < steps; i++) {
      long eight = Bytes.getLong(levels, start + Long.BYTES * i);
      sums[2 * i] += (eight & LANE_BYTES) * weight;
      sums[2 * i + 1] += (eight >>> Byte.SIZE & LANE_BYTES) * weight;
    }
  }

  /** Appends the documents whose sums pass, and clears the sums. */
  private void drain(int start, int steps, long lifts, Candidates into) {
    long[] sums = this.sums;
    long highs = LANE_ONES << (Character.SIZE - 1);
    for (int i = 0; i < steps; i++) {
      long passed =
          ((sums[2 * i] + lifts) & highs) >>> Byte.SIZE | ((sums[2 * i + 1] + lifts) & highs);
      sums[2 * i] = 0;
      sums[2 * i + 1] = 0;
      for (; passed != 0; passed &= passed - 1) {
        into.add(start + Long.BYTES * i + (Long.numberOfTrailingZeros(passed) >>> 3), 0);
      }
    }
  }
}
