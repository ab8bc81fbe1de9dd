package org.lexmill.trec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.io.bytes.KeyList;
import org.lexmill.io.bytes.Prefetch;
import org.lexmill.query.Hit;

/**
 * Gives hits their ids, as a run's column has them. A long run asks for each id several times over,
 * so it reads them all once, in order, if they fit. Thread-safe.
 */
final class HitIds {
  /** Finding one id costs as much as reading about this many in order. */
  private static final int FINDING_COST = 8;

  private final Index index;
  private final @Nullable KeyList all;

  /** For a run of up to so many lines. */
  HitIds(Index index, long lines, long memory) {
    this.index = index;
    int documents = index.manifest().documents();
    boolean pays = lines >= documents / FINDING_COST;
    all = pays ? readAll(documents, Math.min(memory, KeyList.MAX_MEMORY)) : null;
  }

  private @Nullable KeyList readAll(int documents, long memory) {
    KeyList ids = new KeyList();
    DocumentReader reader = index.documents();
    for (int document = 0; document < documents; document++) {
      byte[] id = Ids.asColumn(reader.id(document)).getBytes(UTF_8);
      ids.add(id, 0, id.length);
      if (ids.memory() > memory) {
        return null;
      }
    }
    return ids;
  }

  /** The ids in the hits' order, or null if they have more than so many characters. */
  String @Nullable [] of(List<Hit> hits, long characters) {
    long[] order = new long[hits.size()];
    for (int rank = 0; rank < order.length; rank++) {
      order[rank] = (long) hits.get(rank).document() << Integer.SIZE | rank;
    }
    if (all == null) {
      Arrays.sort(order); // as the index is quickest to read in document order
    }
    int[] documents = new int[order.length];
    Arrays.setAll(documents, i -> (int) (order[i] >>> Integer.SIZE));
    if (all != null) {
      new Prefetch().keys(all, documents, 0, documents.length);
    }
    DocumentReader reader = index.documents();
    String[] ids = new String[order.length];
    long room = characters;
    for (int i = 0; i < order.length && room >= 0; i++) {
      String id = idOf(documents[i], reader);
      ids[(int) order[i]] = id;
      room -= id.length();
    }
    return room < 0 ? null : ids;
  }

  private String idOf(int document, DocumentReader reader) {
    return all == null
        ? Ids.asColumn(reader.id(document))
        : new String(all.array(), all.from(document), all.to(document) - all.from(document), UTF_8);
  }
}
