package org.lexmill.query.cursors;

import org.lexmill.postings.codec.Weighting;
import org.lexmill.postings.held.HeldCounts;

/** BM25, which scores a posting of weight {@code w} as {@code ceiling * w / (w + 1)}. */
final class Bm25Scorer extends WeightScorer {
  /** More than the idf of any term among 2^31 documents. */
  static final double MAX_IDF = 23;

  private final Lengths lengths;

  /** The score that the term approaches as its count grows. */
  private final double ceiling;

  // A count is set against `fixed + perWord * length`.
  private final double fixed;
  private final double perWord;

  Bm25Scorer(Lengths lengths, double ceiling, double fixed, double perWord) {
    super(new Weighting(0, fixed, perWord));
    this.lengths = lengths;
    this.ceiling = ceiling;
    this.fixed = fixed;
    this.perWord = perWord;
  }

  @Override
  long score(int count, int document) {
    return scoreAt(count, lengths.of(document));
  }

  private long scoreAt(int count, long length) {
    return (long) (ceiling * (count / (count + (fixed + perWord * length))));
  }

  @Override
  void scoreAll(int[] counts, int[] documents, int from, int to, long[] scores) {
    lengths.ofAll(documents, from, to, scores);
    for (int i = from; i < to; i++) {
      scores[i] = scoreAt(counts[i], scores[i]);
    }
  }

  byte[] levelsOf(HeldCounts counts) {
    return counts.levels(weighting, lengths::of);
  }

  /** A level that every posting exceeds which scores above a positive threshold. */
  int levelBelow(long threshold) {
    return (int) (HeldCounts.TOP_LEVEL * Math.min(1, threshold / (SLACK * ceiling)));
  }

  @Override
  long most(double weight) {
    return (long) (ceiling * Math.min(1, SLACK / (1 + 1 / weight)));
  }

  @Override
  double weightBelow(long threshold) {
    return threshold < 0
        ? 0
        : threshold >= (long) ceiling
            ? Double.POSITIVE_INFINITY
            : threshold / (SLACK * ceiling - threshold);
  }

  @Override
  TermScorer plus(TermScorer other) {
    return other instanceof Bm25Scorer alike && alike.lengths == lengths
        ? new Bm25Scorer(lengths, ceiling + alike.ceiling, fixed, perWord)
        : super.plus(other);
  }
}
