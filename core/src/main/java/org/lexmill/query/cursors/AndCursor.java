package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches what all its required clauses do and none of its excluded ones. The rarest leads. */
final class AndCursor extends Cursor {
  private static final Comparator<Cursor> RAREST_FIRST =
      new Comparator<>() {
        @Override
        public int compare(Cursor a, Cursor b) {
          return Long.compare(a.estimate().size(), b.estimate().size());
        }
      };

  /**
   * A clause that scores can skip its weak postings, and an OR whole lists, so a filter must be
   * much rarer to lead.
   */
  private static final Comparator<Cursor> CHEAPEST_FIRST =
      new Comparator<>() {
        @Override
        public int compare(Cursor a, Cursor b) {
          return Long.compare(cost(a), cost(b));
        }

        private long cost(Cursor clause) {
          Estimate estimate = clause.estimate();
          int scoring = clause instanceof OrCursor ? OR_COST : SCORING_COST;
          return (estimate.maxScore() == 0 ? FILTER_COST : scoring) * estimate.size();
        }
      };

  // What a clause costs as the leader, for each of its matches.
  private static final int FILTER_COST = 12;
  private static final int SCORING_COST = 3;
  private static final int OR_COST = 2;

  /** A clause is selective if it matches less than one document in this many. */
  private static final int SELECTIVE = 12;

  private final QueryContext context;
  private final Cursor[] required;
  private final Cursor[] excluded;
  private final Estimate estimate;

  /** The required clauses in the order in which ranking asks them. */
  private final Cursor[] ranked;

  /** Whether the second of those drops so many of the first's that scoring them first is wasted. */
  private final boolean selective;

  /** Whether they are all so common that a {@link Screen} finds the candidates. */
  private final boolean screened;

  private final Found found = new Found();
  private int document = -1;

  // In the range that was bounded last: the most that each ranked clause scores, and their sum.
  private final long[] bounds;
  private long rangeBound;

  // The document that was tested last, and the outcome.
  private int tested = -1;
  private boolean confirmed;

  /** There must be a required clause. */
  AndCursor(
      QueryContext context, List<? extends Cursor> required, List<? extends Cursor> excluded) {
    this.context = context;
    this.required = required.toArray(new Cursor[0]);
    this.excluded = excluded.toArray(new Cursor[0]);
    Arrays.sort(this.required, RAREST_FIRST);
    bounds = new long[required.size()];
    long boundSum = 0;
    long cost = 0;
    for (Cursor clause : this.required) {
      boundSum += clause.estimate().maxScore();
      cost += clause.estimate().markingCost();
    }
    for (Cursor clause : this.excluded) {
      cost += clause.estimate().markingCost();
    }
    ranked = this.required.clone();
    Arrays.sort(ranked, CHEAPEST_FIRST);
    selective =
        ranked.length > 1 && ranked[1].estimate().maxScore() > 0 && isSelective(ranked[1], context);
    screened =
        Screen.isWorth(ranked.length, ranked[0].estimate().size(), context)
            && Arrays.stream(ranked).allMatch(Screen::takes);
    estimate = new Estimate(this.required[0].estimate().size(), cost, boundSum);
  }

  static boolean isSelective(Cursor clause, QueryContext context) {
    return clause.estimate().size() < context.documents / SELECTIVE;
  }

  @Override
  public Estimate estimate() {
    return estimate;
  }

  @Override
  public @Nullable Cursor copy() {
    List<Cursor> needed = copies(required);
    List<Cursor> unwanted = copies(excluded);
    return needed == null || unwanted == null ? null : new AndCursor(context, needed, unwanted);
  }

  @Override
  int advance(int target) {
    if (target > document) {
      int candidate = required[0].advance(target);
      for (int i = 1; i < required.length && candidate != END; ) {
        int found = required[i++].advance(candidate);
        if (found > candidate) {
          candidate = required[0].advance(found);
          i = 1;
        }
      }
      document = candidate;
    }
    return document;
  }

  @Override
  boolean matches() {
    if (tested != document) {
      tested = document;
      confirmed = !isExcluded(document);
      for (int i = 0; confirmed && i < required.length; i++) {
        confirmed = required[i].matches();
      }
    }
    return confirmed;
  }

  private boolean isExcluded(int candidate) {
    for (Cursor clause : excluded) {
      if (clause.advanceExact(candidate)) {
        return true;
      }
    }
    return false;
  }

  @Override
  long score() {
    long score = 0;
    for (Cursor clause : required) {
      score += clause.score();
    }
    return score;
  }

  @Override
  public long maxScore(int from, int to) {
    long sum = 0;
    for (int i = 0; i < required.length; i++) {
      bounds[i] = ranked[i].maxScoreBeside(ranked[0].estimate().size(), from, to);
      sum += bounds[i];
    }
    rangeBound = sum;
    return sum;
  }

  @Override
  public int blockEnd(int from) {
    return required[0].blockEnd(from);
  }

  @Override
  public int rangeEnd(int from) {
    return ranked[0].rangeEnd(from);
  }

  @Override
  void mark(RangeBits marks) {
    RangeBits own = context.borrow(marks.from, marks.to);
    required[0].mark(own);
    for (int i = 1; i < required.length; i++) {
      BitFilter.filter(own, required[i], /* matching= */ true, context);
    }
    for (Cursor clause : excluded) {
      BitFilter.filter(own, clause, /* matching= */ false, context);
    }
    marks.add(own);
    context.giveBack(own);
  }

  /** Counts the live matches by looking up a sparse term's documents, or returns -1 if unfit. */
  int countByLookingUp() {
    if (!(required[0] instanceof SingleTermCursor lead)
        || !isSelective(lead, context)
        || lead.isHeld()) {
      return -1;
    }
    int count = 0;
    Candidates candidates = new Candidates();
    for (int from = 0, to; (to = lead.rangeEnd(from)) != END; from = to) {
      candidates.size = 0;
      lead.list(from, to, candidates);
      for (int i = 1; i < required.length; i++) {
        keep(required[i], /* matching= */ true, candidates);
      }
      dropExcluded(candidates);
      count += candidates.size;
      for (int i = 0; context.live.hasDeletions() && i < candidates.size; i++) {
        count -= context.live.isLive(candidates.documents[i]) ? 0 : 1;
      }
    }
    return count;
  }

  @Override
  public void collect(int from, int to, long threshold, Candidates into) {
    long needed = threshold - rangeBound;
    if (screened && threshold > 0) {
      context.screen().list(ranked, 0, ranked.length, from, to, threshold, into);
      for (int i = 0; i < ranked.length; i++) {
        needed = narrow(i, needed, into);
      }
    } else if (selective && ranked[0] instanceof SingleTermCursor lead) {
      lead.list(from, to, into);
      for (int i = 1; i <= ranked.length; i++) {
        needed = narrow(i % ranked.length, needed, into);
      }
    } else {
      needed += bounds[0];
      ranked[0].collect(from, to, needed, into);
      for (int i = 1; i < ranked.length; i++) {
        needed = narrow(i, needed, into);
      }
    }
    dropExcluded(into);
  }

  /** Adds a clause's scores, and returns what a sum must now exceed to be kept. */
  private long narrow(int clause, long needed, Candidates candidates) {
    if (ranked[clause].estimate().maxScore() == 0) {
      keep(ranked[clause], /* matching= */ true, candidates);
    } else if (candidates.size > 0) {
      ranked[clause].lookUp(candidates, found, /* scored= */ true);
      candidates.keepFoundAbove(found, needed + bounds[clause]);
    }
    return needed + bounds[clause];
  }

  private void dropExcluded(Candidates candidates) {
    for (Cursor clause : excluded) {
      keep(clause, /* matching= */ false, candidates);
    }
  }

  private void keep(Cursor clause, boolean matching, Candidates candidates) {
    if (candidates.size > 0) {
      clause.lookUp(candidates, found, /* scored= */ false);
      candidates.keep(found, matching);
    }
  }
}
