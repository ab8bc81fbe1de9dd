package org.lexmill.trec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.DocumentReader;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.sort.KeyCursor;
import org.lexmill.io.sort.Sorter;
import org.lexmill.io.spill.Scratch;
import org.lexmill.query.Hit;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;
import org.lexmill.query.ranking.HitSorter;

/**
 * Finds a query's best ids, each with its best document, within a memory budget. A short ranking
 * comes from a search that skips what cannot matter; for a long one every match is sorted by id,
 * and the best of each id by score. Threads may share one, and each gets the budget.
 */
final class IdRanker {
  /** What a hit takes in a short ranking, apart from its id's characters. */
  private static final int BYTES_PER_HIT = 160;

  private final Searcher searcher;
  private final RunOptions options;
  private final HitIds hitIds;
  private final Scratch scratch;
  private final long memory;

  IdRanker(Searcher searcher, RunOptions options, HitIds hitIds, Scratch scratch, long memory) {
    this.hitIds = hitIds;
    this.searcher = searcher;
    this.options = options;
    this.scratch = scratch;
    this.memory = memory;
  }

  /** Gives the hits in order, with their ids as a run's column has them. */
  void rank(Query query, BiConsumer<Hit, String> hits) {
    Map<String, Hit> ranking = rankInMemory(query);
    if (ranking != null) {
      ranking.forEach((id, hit) -> hits.accept(hit, id));
      return;
    }
    try (HitSorter byScore = new HitSorter(scratch, memory / 2)) {
      bestOfEachId(query, byScore);
      byScore.best(options.hits(), hits);
    }
  }

  /** Null if the ranking does not fit. Where ids repeat it takes more hits. */
  private @Nullable Map<String, Hit> rankInMemory(Query query) {
    long deepest = Math.min(Integer.MAX_VALUE, memory / 2 / BYTES_PER_HIT);
    for (long depth = options.hits(); depth <= deepest; depth *= 4) {
      List<Hit> hits = searcher.search(query, (int) depth, options.rankingFor(searcher));
      String[] ids = hitIds.of(hits, memory / 2 / Character.BYTES);
      if (ids == null) {
        break;
      }
      Map<String, Hit> ranking = new LinkedHashMap<>(ids.length + ids.length / 2);
      for (int i = 0; i < ids.length && ranking.size() < options.hits(); i++) {
        ranking.putIfAbsent(ids[i], hits.get(i));
      }
      if (ranking.size() == options.hits() || hits.size() < depth) {
        return ranking;
      }
    }
    return null;
  }

  private void bestOfEachId(Query query, HitSorter into) {
    try (Sorter byId = new Sorter(scratch, memory / 2)) {
      DocumentReader documents = searcher.index().documents();
      ByteWriter record = new ByteWriter();
      searcher.forEachHit(
          query,
          options.rankingFor(searcher),
          hit -> {
            Ids.write(Ids.asColumn(documents.id(hit.document())), record);
            HitSorter.write(hit, record);
            byId.add(record);
          });
      String last = "";
      for (KeyCursor sorted = byId.sorted(); sorted.next(); ) {
        int end = Bytes.indexOfZero(sorted.array(), sorted.from());
        String id = new String(sorted.array(), sorted.from(), end - sorted.from(), UTF_8);
        if (!id.equals(last)) {
          into.add(HitSorter.read(sorted.array(), end + 1), id);
          last = id;
        }
      }
    }
  }
}
