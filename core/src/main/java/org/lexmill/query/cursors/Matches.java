package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.io.system.Cancellation;

/** Counts or lists a query's matches, without scoring them. */
public final class Matches {
  /** With fewer matches than one in this many documents, bit sets are mostly wasted. */
  private static final int SPARSE = 512;

  private Matches() {}

  public static BitSet all(QueryPlan plan) {
    Cursor cursor = plan.open();
    int documents = plan.context.documents;
    long[] words = new long[documents / Long.SIZE + 1];
    RangeBits marks = new RangeBits(RangeBits.SPAN);
    for (int from = 0; from < documents; from = marks.to) {
      Cancellation.check();
      cursor.mark(marks.reset(from, RangeBits.end(from, RangeBits.SPAN, documents)));
      System.arraycopy(marks.words, 0, words, from / Long.SIZE, marks.size);
    }
    return plan.live().toNumbers(BitSet.valueOf(words));
  }

  public static int count(QueryPlan plan) {
    Cursor cursor = plan.open();
    if (cursor instanceof SingleTermCursor term) {
      return term.blocks.documents();
    }
    return cursor instanceof OrCursor or
        ? countUnion(or, plan.context)
        : scan(cursor, plan.context);
  }

  /** The dictionary has the commonest term's count, so only the rest need finding. */
  private static int countUnion(OrCursor or, QueryContext context) {
    List<Cursor> others = new ArrayList<>(List.of(or.clauses()));
    SingleTermCursor commonest = null;
    for (Cursor clause : others) {
      if (clause instanceof SingleTermCursor term
          && (commonest == null || term.blocks.documents() > commonest.blocks.documents())) {
        commonest = term;
      }
    }
    if (commonest == null) {
      return scan(or, context);
    }
    others.remove(commonest);
    Cursor rest = others.size() == 1 ? others.get(0) : new OrCursor(context, others);
    return commonest.blocks.documents()
        + scan(new AndCursor(context, List.of(rest), List.of(commonest)), context);
  }

  private static int scan(Cursor cursor, QueryContext context) {
    int count = cursor instanceof AndCursor and ? and.countByLookingUp() : -1;
    if (count >= 0) {
      return count;
    }
    return cursor.estimate().size() < context.documents / SPARSE
        ? countOneByOne(cursor, context.live)
        : countBits(cursor, context);
  }

  private static int countOneByOne(Cursor cursor, LiveDocuments live) {
    int count = 0;
    for (int at = cursor.advance(0); at != END; at = cursor.advance(at + 1)) {
      count += live.isLive(at) && cursor.matchesUnscored() ? 1 : 0;
    }
    return count;
  }

  private static int countBits(Cursor cursor, QueryContext context) {
    int count = 0;
    for (int from = 0, to; from < context.documents; from = to) {
      to = RangeBits.end(from, RangeBits.SPAN, context.documents);
      Cancellation.check();
      RangeBits marks = context.borrow(from, to);
      cursor.mark(marks);
      context.live.unmarkDeleted(from, marks.words, marks.size);
      count += marks.count();
      context.giveBack(marks);
    }
    return count;
  }
}
