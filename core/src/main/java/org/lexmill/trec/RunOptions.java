package org.lexmill.trec;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexmill.expansion.Expansion;
import org.lexmill.io.Options;
import org.lexmill.io.Setting;
import org.lexmill.io.UsageException;
import org.lexmill.query.Bm25;
import org.lexmill.query.Ranking;
import org.lexmill.query.Searcher;

/** How a {@link TopicRunner} answers topics. Start from {@link #defaults}. */
public final class RunOptions extends Options {
  private final int hits;
  private final @Nullable Ranking ranking;
  private final @Nullable Expansion expansion;
  private final String tag;
  private final boolean operators;

  private RunOptions(
      int hits,
      @Nullable Ranking ranking,
      @Nullable Expansion expansion,
      String tag,
      boolean operators) {
    if (hits < 1) {
      throw new UsageException(Setting.HITS + " must be at least 1 for a run");
    }
    if (!Ids.asColumn(tag).equals(tag)) {
      throw new UsageException(Setting.TAG + " must be one word");
    }
    this.hits = hits;
    this.ranking = ranking;
    this.expansion = expansion;
    this.tag = tag;
    this.operators = operators;
  }

  /** 1,000 hits by the index's default ranking, without expansion. */
  public static RunOptions defaults() {
    return new RunOptions(1000, null, null, "lexmill", false);
  }

  /** Sets the most ids for a topic. */
  public RunOptions withHits(int hits) {
    return new RunOptions(hits, ranking, expansion, tag, operators);
  }

  /** Sets the ranking, or with null leaves it to {@link Searcher#defaultRanking}. */
  public RunOptions withRanking(@Nullable Ranking ranking) {
    return new RunOptions(hits, ranking, expansion, tag, operators);
  }

  /** The same as {@link #withRanking}. */
  public RunOptions withBm25(Bm25 bm25) {
    return withRanking(bm25);
  }

  /** Adds words to each query, or with null, as by default, adds none. */
  public RunOptions withExpansion(@Nullable Expansion expansion) {
    return new RunOptions(hits, ranking, expansion, tag, operators);
  }

  /** Sets the run's name, in its last column. */
  public RunOptions withTag(String tag) {
    return new RunOptions(hits, ranking, expansion, tag, operators);
  }

  /** Reads each topic as {@link Searcher#parse} does. By default a topic is plain words. */
  public RunOptions withOperators(boolean operators) {
    return new RunOptions(hits, ranking, expansion, tag, operators);
  }

  public boolean operators() {
    return operators;
  }

  public int hits() {
    return hits;
  }

  public @Nullable Ranking ranking() {
    return ranking;
  }

  Ranking rankingFor(Searcher searcher) {
    return ranking == null ? searcher.defaultRanking() : ranking;
  }

  /** The ranking if it is BM25, and otherwise BM25's defaults. */
  public Bm25 bm25() {
    return ranking instanceof Bm25 bm25 ? bm25 : Bm25.DEFAULT;
  }

  public @Nullable Expansion expansion() {
    return expansion;
  }

  public String tag() {
    return tag;
  }

  @Override
  protected List<?> values() {
    return Arrays.asList(hits, ranking, expansion, tag, operators);
  }

  @Override
  protected List<String> names() {
    return List.of("hits", "ranking", "expansion", "tag", "operators");
  }
}
