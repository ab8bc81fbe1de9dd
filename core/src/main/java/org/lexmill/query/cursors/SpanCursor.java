package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.query.spans.BatchMatcher;
import org.lexmill.query.spans.LeafMatcher;
import org.lexmill.query.spans.Shape;
import org.lexmill.query.spans.TermSlot;

/**
 * Matches what positions decide: a phrase, a NEAR pair, or words in a named part. Positions are
 * read only where all else would let it match.
 */
final class SpanCursor extends Cursor {
  /** Testing a document's positions costs about as much as marking this many postings. */
  private static final int CONFIRMING_COST = 32;

  /** Whole blocks are decoded if one in so many of the commonest term's postings is a candidate. */
  private static final int DENSE = 12;

  private static final int LEAST_BATCH = 8;

  private final QueryContext context;
  private final LeafMatcher matcher;
  private final Shape shape;
  private final Shape[] required;
  private final TermScorer scorer;

  /**
   * The blocks of the required shapes that are single terms, rarest first, scored as if each
   * occurrence were a match.
   */
  private final SingleTermCursor[] terms;

  /** Whether the rarest of all is one of them. */
  private final boolean termLeads;

  /** Whether the bounds of those terms' blocks hold for the matches too. */
  private final boolean bounded;

  // For plain terms in short documents: what counts many at once, once it is needed, and its room.
  private final @Nullable Supplier<BatchMatcher> batches;
  private @Nullable BatchMatcher batchMatcher;
  private int[] batch = {};
  private int[] batchCounts = {};

  private final Found found = new Found();
  private final Estimate estimate;
  private int document = -1;

  // The document whose matches were counted last, and their count.
  private int counted = -1;
  private int count;

  /** The scorer is {@code ofWholeText} unless it takes the lengths of a part. */
  SpanCursor(
      QueryContext context,
      LeafMatcher matcher,
      TermScorer scorer,
      boolean ofWholeText,
      @Nullable Supplier<BatchMatcher> batches) {
    this.batches = batches;
    this.context = context;
    this.matcher = matcher;
    this.scorer = scorer;
    shape = matcher.shape();
    required = shape.required();
    termLeads = required[0] instanceof TermSlot;
    bounded = ofWholeText && shape.matchesPerRequired() == 1;
    long size = Math.min(context.documents, shape.documents());
    long cost = CONFIRMING_COST * size;
    long bound = scorer.maxScore();
    List<SingleTermCursor> single = new ArrayList<>();
    for (Shape each : required) {
      if (each instanceof TermSlot term) {
        single.add(new SingleTermCursor(context, term.blocks(), scorer));
        cost += single.get(single.size() - 1).estimate().markingCost();
        bound = bounded ? Math.min(bound, scorer.bound(term.blocks())) : bound;
      }
    }
    terms = single.toArray(new SingleTermCursor[0]);
    estimate = new Estimate(size, cost, bound);
  }

  @Override
  public Estimate estimate() {
    return estimate;
  }

  @Override
  int advance(int target) {
    if (target > document) {
      document = shape.advance(target);
    }
    return document;
  }

  @Override
  boolean matches() {
    if (counted != document) {
      counted = document;
      count = matcher.count(document);
    }
    return count > 0;
  }

  @Override
  long score() {
    return scorer.score(count, document);
  }

  /** A phrase occurs no more often than any of its terms. */
  @Override
  public long maxScore(int from, int to) {
    long bound = estimate.maxScore();
    for (int i = 0; bounded && i < terms.length; i++) {
      bound = Math.min(bound, scorer.bound(terms[i].blocks, from, to));
    }
    return bound;
  }

  @Override
  public int blockEnd(int from) {
    return termLeads ? terms[0].blockEnd(from) : super.blockEnd(from);
  }

  @Override
  public int rangeEnd(int from) {
    return termLeads ? terms[0].rangeEnd(from) : super.blockEnd(from);
  }

  @Override
  void mark(RangeBits marks) {
    if (!termLeads) {
      for (int at = advance(marks.from); at < marks.to; at = advance(at + 1)) {
        if (matchesUnscored()) {
          marks.set(at);
        }
      }
      return;
    }
    RangeBits own = context.borrow(marks.from, marks.to);
    terms[0].mark(own);
    boolean allMarked = true;
    for (int i = 1; i < terms.length; i++) {
      allMarked &= BitFilter.filterByMarking(own, terms[i], /* matching= */ true, context);
    }
    if (allMarked && isDense(own.count(), marks.to - marks.from)) {
      markBatches(own, marks);
    } else {
      for (int at = own.next(own.from); at != END; at = own.next(at + 1)) {
        if (holdsAll(at) && matchesUnscored()) {
          marks.set(at);
        }
      }
    }
    context.giveBack(own);
  }

  private void markBatches(RangeBits candidates, RangeBits marks) {
    for (int size, next = candidates.from;
        (size = candidates.list(next, batch)) > 0;
        next = (batch[size - 1] | (Long.SIZE - 1)) + 1) {
      countBatch(size);
      for (int i = 0; i < size; i++) {
        int bit = batch[i] - marks.from;
        marks.words[bit >>> 6] |= (long) Integer.signum(batchCounts[i]) << bit;
      }
    }
  }

  /** Whether so many candidates among some documents are worth decoding whole blocks for. */
  private boolean isDense(int candidates, int span) {
    if (batches == null || candidates < LEAST_BATCH) {
      return false;
    } else if (batchMatcher == null) {
      batchMatcher = batches.get();
      batch = new int[BatchMatcher.SIZE];
      batchCounts = new int[BatchMatcher.SIZE];
    }
    return candidates * DENSE >= (double) batchMatcher.mostDecoded() * span / context.documents;
  }

  private void countBatch(int size) {
    if (batchMatcher == null || !batchMatcher.count(batch, size, batchCounts)) {
      for (int i = 0; i < size; i++) {
        batchCounts[i] = holdsAll(batch[i]) && matches() ? count : 0;
      }
    }
  }

  @Override
  boolean matchesUnscored() {
    if (counted != document) {
      counted = document;
      count = matcher.any(document) ? 1 : 0;
    }
    return count > 0;
  }

  private boolean holdsAll(int candidate) {
    for (Shape each : required) {
      if (each.advance(candidate) != candidate) {
        return false;
      }
    }
    document = candidate;
    return true;
  }

  @Override
  public void collect(int from, int to, long threshold, Candidates into) {
    if (!termLeads) {
      for (int at = advance(from); at < to; at = advance(at + 1)) {
        if (mayPass(threshold) && matches()) {
          into.add(at, score());
        }
      }
      return;
    }
    propose(from, to, bounded ? threshold : -1, into);
    if (into.size > 0 && isDense(into.size, into.documents[into.size - 1] - into.documents[0])) {
      scoreBatches(into);
      return;
    }
    int kept = 0;
    for (int i = 0; i < into.size; i++) {
      int at = into.documents[i];
      if (holdsAll(at) && (bounded || mayPass(threshold)) && matches()) {
        into.documents[kept] = at;
        into.scores[kept++] = score();
      }
    }
    into.size = kept;
  }

  private void scoreBatches(Candidates candidates) {
    int kept = 0;
    for (int first = 0; first < candidates.size; first += batch.length) {
      int size = Math.min(batch.length, candidates.size - first);
      System.arraycopy(candidates.documents, first, batch, 0, size);
      countBatch(size);
      for (int i = 0; i < size; i++) {
        if (batchCounts[i] > 0) {
          candidates.documents[kept] = batch[i];
          candidates.scores[kept++] = scorer.score(batchCounts[i], batch[i]);
        }
      }
    }
    candidates.size = kept;
  }

  /** Lists the documents that have each of the terms often enough to pass, a term at a time. */
  private void propose(int from, int to, long threshold, Candidates into) {
    boolean prunes = threshold >= 0;
    if (prunes) {
      terms[0].collect(from, to, threshold, into);
    } else {
      terms[0].list(from, to, into);
    }
    for (int term = 1; term < terms.length && into.size > 0; term++) {
      terms[term].lookUp(into, found, prunes);
      int kept = 0;
      for (int i = 0; i < found.size; i++) {
        into.documents[kept] = into.documents[found.indexes[i]];
        kept += !prunes || found.scores[i] > threshold ? 1 : 0;
      }
      into.size = kept;
    }
  }

  private boolean mayPass(long threshold) {
    return threshold < 0 || scorer.score(shape.mostMatches(), document) > threshold;
  }
}
