package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves forward through the documents that match a part of a query. Not thread-safe.
 *
 * <p>{@link #advance}, {@link #matches} and {@link #score} take a document at a time, and define
 * the results. The rest give the same results a range of documents at a time: {@link #mark} for
 * counting, and {@link #rangeEnd}, {@link #maxScore}, {@link #collect} and {@link #lookUp} for
 * ranking.
 */
public abstract class Cursor {
  /** The documents that are ranked at a time where no block of postings sets the pace. */
  private static final int RANKED_SPAN = 1 << 12;

  public abstract Estimate estimate();

  /**
   * Moves to the first document from a target on that may match, unless it is there or further
   * already. Returns where it is, or {@code END}.
   */
  abstract int advance(int target);

  /** Whether the document that it is at matches. Costly tests, as of positions, are made here. */
  boolean matches() {
    return true;
  }

  /** As {@link #matches}, where no score will be asked for. */
  boolean matchesUnscored() {
    return matches();
  }

  /** Advances to a document, and tells whether that one matches. */
  final boolean advanceExact(int document) {
    return advance(document) == document && matches();
  }

  /** The score of the document that it is at, once {@link #matches} has said yes. */
  abstract long score();

  /** Sets the bits of the matches in a range. */
  abstract void mark(RangeBits marks);

  /** Where a range should end for its {@link #maxScore} to be tight and its matches few. */
  public int blockEnd(int from) {
    int first = advance(from);
    return first == END ? END : RangeBits.end(first, RANKED_SPAN, END);
  }

  /** Where a range should end that is ranked in one step. Longer ones share the cost of a step. */
  public int rangeEnd(int from) {
    return blockEnd(from);
  }

  /** A score that {@code k} matches probably exceed, or -1 if that cannot be told cheaply. */
  public long guessThreshold(int k) {
    return -1;
  }

  /** A new cursor for the same matches, from the start, or null if that would be costly. */
  public @Nullable Cursor copy() {
    return null;
  }

  /** A {@link #copy} of each, or null if one has none. */
  static @Nullable List<Cursor> copies(Cursor[] cursors) {
    List<Cursor> copies = new ArrayList<>();
    for (Cursor cursor : cursors) {
      Cursor copy = cursor.copy();
      if (copy == null) {
        return null;
      }
      copies.add(copy);
    }
    return copies;
  }

  /** Finds which of some candidates match, and if asked to, their scores. Calls must ascend. */
  void lookUp(Candidates candidates, Found found, boolean scored) {
    found.reset(candidates);
    for (int i = 0; i < candidates.size; i++) {
      if (advanceExact(candidates.documents[i])) {
        found.add(i, scored ? score() : 0);
      }
    }
  }

  /** A score that no match in a range exceeds. Ranges must ascend. */
  public long maxScore(int from, int to) {
    return estimate().maxScore();
  }

  /**
   * As {@link #maxScore}, for a clause beside others with so many postings. The bounds of a much
   * longer term would take more time to read than they save.
   */
  long maxScoreBeside(long postings, int from, int to) {
    return maxScore(from, to);
  }

  /**
   * Gives an empty set the matches in the range that {@link #maxScore} was last asked about. It may
   * leave out those that do not score above a threshold.
   */
  public void collect(int from, int to, long threshold, Candidates into) {
    for (int document = advance(from); document < to; document = advance(document + 1)) {
      if (matches()) {
        into.add(document, score());
      }
    }
  }
}
