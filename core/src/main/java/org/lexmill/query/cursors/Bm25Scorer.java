package org.lexmill.query.cursors;

import org.lexmill.io.bytes.Prefetch;
import org.lexmill.postings.codec.Weighting;
import org.lexmill.postings.held.HeldCounts;

/** BM25, which scores a posting of weight {@code w} as {@code ceiling * w / (w + 1)}. */
final class Bm25Scorer extends WeightScorer {
  /** More than the idf of any term among 2^31 documents. */
  static final double MAX_IDF = 23;

  private final Lengths lengths;
  private final Prefetch prefetch = new Prefetch();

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
    return (long) (ceiling * (count / (count + (fixed + perWord * lengths.of(document)))));
  }

  @Override
  void prefetch(int[] documents, int from, int to) {
    lengths.prefetch(documents, from, to, prefetch);
  }

  byte[] levelsOf(HeldCounts counts) {
    return counts.levels(weighting, lengths::of);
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
