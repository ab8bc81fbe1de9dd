package org.lexmill.query.cursors;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.held.HeldLists;

/** What the cursors of one run of a query share. */
final class QueryContext {
  /** The places in the lists. Cursors match deleted documents too, which their root drops. */
  final int documents;

  final LiveDocuments live;
  final Scorer scorer;
  final HeldLists held;

  /** Room for one block, which any cursor may overwrite. */
  final int[] room = new int[BlockCursor.SIZE];

  /** The same for its scores. */
  final long[] scores = new long[BlockCursor.SIZE];

  private final ArrayDeque<RangeBits> spare = new ArrayDeque<>(2);

  private @Nullable Screen screen;
  private int[] counts = {};

  QueryContext(LiveDocuments live, Scorer scorer, HeldLists held) {
    this.held = held;
    this.live = live;
    documents = live.places();
    this.scorer = scorer;
  }

  /**
   * Empty marks for a range of up to {@link RangeBits#SPAN} documents, to be given back after use.
   */
  RangeBits borrow(int from, int to) {
    RangeBits marks = spare.isEmpty() ? new RangeBits(RangeBits.SPAN) : spare.pop();
    return marks.reset(from, to);
  }

  /** Room for so many counts, which any cursor may overwrite. */
  int[] countsFor(int size) {
    counts = counts.length < size ? new int[2 * size] : counts;
    return counts;
  }

  Screen screen() {
    if (screen == null) {
      screen = new Screen(this);
    }
    return screen;
  }

  void giveBack(RangeBits marks) {
    spare.push(marks);
  }
}
