package org.lexmill.query.cursors;

import java.util.concurrent.atomic.AtomicLongArray;
import org.lexmill.postings.codec.Weighting;

/**
 * Query likelihood, which scores a posting of weight {@code w = (count + mu * share) / (length +
 * mu)} as {@code log(w / share)}, or 0 if that is less.
 *
 * <p>Only {@link StrictMath} gives the same logarithm on every JDK, and it is slow. So a score is a
 * gain for the count less a loss for the length, and the usual ones of both are remembered.
 */
final class DirichletScorer extends WeightScorer {
  /** More than any posting scores, among 2^63 words and with the least mu. */
  static final double MAX_SCORE = 80;

  private static final int KEPT_COUNTS = 64;

  private final Lengths lengths;
  private final double scale;
  private final double mu;
  private final double share;

  /** By count, or 0 until it is needed. */
  private final double[] gains = new double[KEPT_COUNTS];

  private final Losses losses;

  /** The losses of short documents under one mu, or 0 until they are needed. Threads share them. */
  static final class Losses {
    private static final int KEPT_LENGTHS = 1 << 14;

    final double mu;
    private final AtomicLongArray bits = new AtomicLongArray(KEPT_LENGTHS);

    Losses(double mu) {
      this.mu = mu;
    }

    double of(int length) {
      long known = length < KEPT_LENGTHS ? bits.getOpaque(length) : 0;
      return known != 0 ? Double.longBitsToDouble(known) : find(length);
    }

    private double find(int length) {
      double loss = StrictMath.log1p(length / mu);
      if (length < KEPT_LENGTHS) {
        bits.setOpaque(length, Double.doubleToRawLongBits(loss));
      }
      return loss;
    }
  }

  /**
   * @param scale the term's weight in the query, in units
   * @param share the term's share of the collection's words
   */
  DirichletScorer(Lengths lengths, double scale, double mu, double share) {
    super(new Weighting(mu * share, mu, 1));
    this.lengths = lengths;
    this.scale = scale;
    this.mu = mu;
    this.share = share;
    losses = lengths.losses(mu);
  }

  @Override
  long score(int count, int document) {
    return scoreAt(count, lengths.of(document));
  }

  private long scoreAt(int count, int length) {
    double gain = count < KEPT_COUNTS ? gains[count] : 0;
    if (gain == 0) {
      gain = findGain(count);
    }
    return (long) (scale * Math.max(0, gain - losses.of(length)));
  }

  private double findGain(int count) {
    double gain = StrictMath.log1p(count / (mu * share));
    if (count < KEPT_COUNTS) {
      gains[count] = gain;
    }
    return gain;
  }

  @Override
  void scoreAll(int[] counts, int[] documents, int from, int to, long[] scores) {
    lengths.ofAll(documents, from, to, scores);
    for (int i = from; i < to; i++) {
      scores[i] = scoreAt(counts[i], (int) scores[i]);
    }
  }

  @Override
  long most(double weight) {
    return (long) (scale * Math.min(MAX_SCORE, Math.max(0, Math.log(SLACK * weight / share))));
  }

  @Override
  double weightBelow(long threshold) {
    return threshold < 0
        ? 0
        : scale == 0 ? Double.POSITIVE_INFINITY : share * Math.exp(threshold / scale) / SLACK;
  }
}
