package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.bytes.Bytes;

/**
 * Scores alternatives a range of documents at a time, by Turtle and Flood's MaxScore.
 *
 * <p>In each range the weakest clauses, whose bounds together do not pass the threshold, cannot
 * make a hit by themselves. So only the others, the leaders, are read through. The weak ones are
 * asked about the leaders' matches alone, strongest first, and only while those can still pass.
 *
 * <p>Sparse leaders are merged, and dense ones are summed in a {@link ScoreWindow}. In a long query
 * nearly every sum could still pass, and reading a list through is several times cheaper than
 * asking it about as many documents. So some weak clauses are summed too: as many as it takes to
 * leave few candidates, which each range corrects for the next.
 */
final class MaxScore {
  /** Puts first the clauses that can add the most for the postings that they cost. */
  private static final Comparator<Cursor> STRONGEST_FIRST =
      new Comparator<>() {
        @Override
        public int compare(Cursor a, Cursor b) {
          return Double.compare(strength(b.estimate()), strength(a.estimate()));
        }
      };

  // The leaders' postings in the first range, and in later ones.
  private static final int FIRST_POSTINGS = 1 << 7;
  private static final int USUAL_POSTINGS = 1 << 11;

  // The sizes of windows. The least fits a core's own caches; longer queries need more.
  private static final int MIN_WINDOW = 1 << 14;
  private static final int MAX_WINDOW = 1 << 16;
  private static final int WINDOW_POSTINGS_PER_CLAUSE = 96;

  /** Limits the candidates of a range, whatever the lists are like. */
  private static final int MAX_SPAN = 1 << 17;

  /** A window pays if it has a posting for one document in this many. */
  private static final int SPARSE = 24;

  /** The last leader is read on its own if it is this many times as long as the others. */
  private static final int LONGER = 2;

  /** Looking a candidate up costs about as much as summing this many postings. */
  private static final int LOOK_UP_COST = 6;

  /** Clauses that together make less than one part in this many of a threshold are not screened. */
  private static final int NEGLIGIBLE = 4;

  private static final double SHARE_STEP = 0.9;

  private final QueryContext context;
  private final Cursor[] clauses;

  /** At {@code i}, the sum of the bounds in the current range of the clauses from {@code i} on. */
  private final long[] rest;

  /** At {@code i}, the postings of the clauses before {@code i}. */
  private final long[] postings;

  private final int capacity;
  private final Found found = new Found();

  /** Two sets for each level of merging. */
  private final List<Candidates> halves = new ArrayList<>();

  private @Nullable ScoreWindow window;
  private long rangePostings = FIRST_POSTINGS;

  /** The share of the threshold that the clauses which are not summed may make up. */
  private double weakShare;

  // The current range, its threshold and its number of leaders.
  private int from;
  private int to;
  private long threshold;
  private int leaders;

  // The clauses that a screen takes in that range.
  private int firstScreened;
  private int screenedEnd;

  MaxScore(QueryContext context, Cursor[] alternatives) {
    this.context = context;
    clauses = alternatives.clone();
    Arrays.sort(clauses, STRONGEST_FIRST);
    rest = new long[clauses.length + 1];
    postings = new long[clauses.length + 1];
    for (int i = 0; i < clauses.length; i++) {
      postings[i + 1] = postings[i] + clauses[i].estimate().size();
    }
    leaders = clauses.length;
    long span =
        (long) WINDOW_POSTINGS_PER_CLAUSE * leaders * context.documents / (postings[leaders] + 1);
    capacity = (int) Math.max(MIN_WINDOW, Math.min(leaders > 2 ? MAX_WINDOW : 0, span));
    weakShare = clauses.length > 2 * LOOK_UP_COST ? 0.5 : 1;
  }

  private static double strength(Estimate estimate) {
    return estimate.maxScore() / (estimate.size() + 1.0);
  }

  Cursor[] clauses() {
    return clauses;
  }

  /** Ranges start short, so that a threshold is soon known. */
  int rangeEnd(int start) {
    long span = 1 + rangePostings * context.documents / Math.max(1, postings[leaders]);
    rangePostings = Math.min(2 * rangePostings, (long) USUAL_POSTINGS * Math.max(1, leaders));
    int most = leaders > 1 && isDense(leaders) ? capacity : MAX_SPAN;
    return RangeBits.end(start, (int) Math.min(span, most), END);
  }

  private boolean isDense(int count) {
    return postings[count] * SPARSE * Bytes.bitsOf(count - 1) >= context.documents;
  }

  long maxScore(int start, int end) {
    for (int i = clauses.length - 1; i >= 0; i--) {
      rest[i] = rest[i + 1] + clauses[i].maxScoreBeside(postings[leaders], start, end);
    }
    return rest[0];
  }

  void collect(int start, int end, long least, Candidates into) {
    from = start;
    to = end;
    threshold = least;
    leaders = countAbove(threshold);
    if (leaders == 0) {
      return;
    }
    int scored = leaders;
    int last = leaders - 1;
    if (threshold > 0 && Screen.takes(clauses[last]) && isWorthScreening()) {
      scored = firstScreened;
      screen(into);
    } else if (leaders == 1
        && clauses[0] instanceof SingleTermCursor lead
        && isWorthIntersecting(lead)) {
      intersect(lead, into);
      scored = 2;
    } else if (last > 0
        && clauses[last] instanceof SingleTermCursor term
        && threshold > rest[leaders]
        && term.estimate().size() > LONGER * postings[last]) {
      gatherBeside(term, into);
    } else if (canSum(leaders)) {
      scored = Math.max(leaders, countAbove((long) (weakShare * threshold)));
      sum(scored, into);
      correctShare(scored, into.size);
    } else {
      merge(0, leaders, into, 0);
    }
    into.keepAbove(threshold - rest[scored]);
    for (int i = scored; i < clauses.length && into.size > 0; i++) {
      clauses[i].lookUp(into, found, /* scored= */ true);
      if (allBut(i) <= threshold) {
        into.keepFoundAbove(found, threshold - rest[i + 1]);
      } else {
        into.addScores(found);
        into.keepAbove(threshold - rest[i + 1]);
      }
    }
  }

  /** Chooses the last leaders and the weak clauses after them, as far as they can be screened. */
  private boolean isWorthScreening() {
    firstScreened = leaders;
    while (firstScreened > 0 && Screen.takes(clauses[firstScreened - 1])) {
      firstScreened--;
    }
    screenedEnd = leaders;
    while (rest[screenedEnd] > threshold / NEGLIGIBLE && Screen.takes(clauses[screenedEnd])) {
      screenedEnd++;
    }
    long spared = postings[leaders] - postings[firstScreened];
    return threshold > rest[screenedEnd]
        && Screen.isWorth(screenedEnd - firstScreened, spared, context);
  }

  /** A hit has an earlier leader, or passes by the screened clauses and the weak ones alone. */
  private void screen(Candidates into) {
    Candidates others = half(0);
    Candidates alone = half(1);
    if (firstScreened > 0) {
      gather(firstScreened, others);
    }
    long needed = threshold - rest[screenedEnd];
    context.screen().list(clauses, firstScreened, screenedEnd, from, to, needed, alone);
    into.merge(others, alone, /* includes= */ false);
  }

  /** Sums the scores of the first few leaders. */
  private void gather(int count, Candidates into) {
    if (canSum(count)) {
      sum(count, into);
    } else {
      merge(0, count, into, 1);
    }
  }

  /** Whether every hit needs the second clause too, which drops more than the first's counts do. */
  private boolean isWorthIntersecting(SingleTermCursor lead) {
    return clauses.length > 1
        && allBut(1) <= threshold
        && AndCursor.isSelective(clauses[1], context)
        && lead.scorer().leastCount(threshold - rest[1]) == 1;
  }

  private void intersect(SingleTermCursor lead, Candidates into) {
    lead.list(from, to, into);
    clauses[1].lookUp(into, found, /* scored= */ true);
    into.keepFoundAbove(found, threshold - allBut(1));
    lead.lookUp(into, found, /* scored= */ true);
    into.keepFoundAbove(found, threshold - rest[2]);
  }

  /** The number of clauses that must be taken, strongest first, for the rest not to pass. */
  private int countAbove(long score) {
    int count = 0;
    while (count < clauses.length && rest[count] > score) {
      count++;
    }
    return count;
  }

  /**
   * A document that lacks the other leaders needs much from the last, so that list can skip most of
   * its postings, and is asked about the others' matches apart from that.
   */
  private void gatherBeside(SingleTermCursor last, Candidates into) {
    Candidates others = half(0);
    Candidates alone = half(1);
    gather(leaders - 1, others);
    last.lookUp(others, found, /* scored= */ true);
    others.addScores(found);
    others.keepAbove(threshold - rest[leaders]);
    last.collect(from, to, threshold - rest[leaders], alone);
    into.merge(others, alone, /* includes= */ true);
  }

  private boolean canSum(int count) {
    return count > 1 && to - from <= capacity && isDense(count);
  }

  private void sum(int count, Candidates into) {
    if (window == null) {
      window = new ScoreWindow(capacity);
    }
    ScoreWindow sums = window;
    sums.start(from, to, threshold - rest[count]);
    Candidates room = half(2);
    for (int i = 0; i < count; i++) {
      if (clauses[i] instanceof SingleTermCursor term) {
        term.addTo(sums, from, to);
      } else {
        clauses[i].collect(from, to, threshold - allBut(i), room);
        sums.add(room.documents, room.scores, 0, room.size);
        room.size = 0;
      }
    }
    sums.drain(into);
  }

  /** Weighs looking the candidates up in the next list against reading it through. */
  private void correctShare(int summed, int candidates) {
    if (threshold > 0) {
      long next = clauses[Math.min(summed, clauses.length - 1)].estimate().size();
      boolean tooMany =
          (double) LOOK_UP_COST * candidates * context.documents > (double) next * (to - from);
      weakShare = Math.min(1, tooMany ? weakShare * SHARE_STEP : weakShare / SHARE_STEP);
    }
  }

  /** Sums the scores of some leaders, by merging those of each half of them. */
  private void merge(int first, int end, Candidates into, int level) {
    if (end - first == 1) {
      // A match that cannot pass with all the other clauses' help cannot pass with part of a sum.
      clauses[first].collect(from, to, threshold - allBut(first), into);
      return;
    }
    int middle = (first + end) >>> 1;
    merge(first, middle, half(2 * level), level + 1);
    merge(middle, end, half(2 * level + 1), level + 1);
    into.merge(half(2 * level), half(2 * level + 1), /* includes= */ false);
  }

  private Candidates half(int number) {
    while (halves.size() <= number) {
      halves.add(new Candidates());
    }
    return halves.get(number);
  }

  /** The most that the other clauses can score in the range. */
  private long allBut(int clause) {
    return rest[0] - (rest[clause] - rest[clause + 1]);
  }
}
