package org.lexmill.query.cursors;

import java.util.Arrays;
import org.lexmill.postings.codec.BlockCursor;

/**
 * Scores one term, or whatever counts as one, in a {@link Scorer}'s units. A score is never
 * negative, never falls as the count rises, and never rises with the document's length. So every
 * ranking skips by the same bounds. Not thread-safe.
 */
abstract class TermScorer {
  /** Scores nothing, as a filter does. */
  static TermScorer none() {
    return new ImpactScorer(0);
  }

  abstract long score(int count, int document);

  /** Gives the scores of some postings of ascending documents, at the same indexes. */
  void scoreAll(int[] counts, int[] documents, int from, int to, long[] scores) {
    for (int i = from; i < to; i++) {
      scores[i] = score(counts[i], documents[i]);
    }
  }

  /** A score that no posting exceeds. */
  abstract long maxScore();

  /** A score that no posting of a list exceeds. */
  abstract long bound(BlockCursor blocks);

  /** Advances to a range of documents, and gives a score that no posting in it exceeds. */
  abstract long bound(BlockCursor blocks, int from, int to);

  /** A count below which no posting scores above a threshold, however short its document. */
  abstract int leastCount(long threshold);

  /** Gives each count the sum of two scores, as a phrase does of its terms'. */
  TermScorer plus(TermScorer other) {
    return new Sum(this, other);
  }

  private static final class Sum extends TermScorer {
    private final TermScorer[] parts;

    Sum(TermScorer... parts) {
      this.parts = parts;
    }

    @Override
    long score(int count, int document) {
      long sum = 0;
      for (TermScorer part : parts) {
        sum += part.score(count, document);
      }
      return sum;
    }

    @Override
    long maxScore() {
      return Arrays.stream(parts).mapToLong(TermScorer::maxScore).sum();
    }

    @Override
    long bound(BlockCursor blocks) {
      return Arrays.stream(parts).mapToLong(part -> part.bound(blocks)).sum();
    }

    @Override
    long bound(BlockCursor blocks, int from, int to) {
      long sum = 0;
      for (TermScorer part : parts) {
        sum += part.bound(blocks, from, to);
      }
      return sum;
    }

    @Override
    int leastCount(long threshold) {
      return 1;
    }

    @Override
    TermScorer plus(TermScorer other) {
      TermScorer[] more = Arrays.copyOf(parts, parts.length + 1);
      more[parts.length] = other;
      return new Sum(more);
    }
  }
}
