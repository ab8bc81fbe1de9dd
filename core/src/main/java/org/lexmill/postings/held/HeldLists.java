package org.lexmill.postings.held;

import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lexmill.postings.codec.BlockCursor;

/**
 * Decides which lists of one index are kept decoded. Thread-safe.
 *
 * <p>A few hundred terms are in so many documents that their lists take most of the time of all
 * queries, and any stream of queries brings the same ones again and again. Such a list is laid out
 * by document once a few queries have asked for it, if it earns a place in the {@link Shelves}. The
 * rest are read from the index as all others are. Results are the same either way.
 */
public final class HeldLists {
  /** A word's list may be held if it has one document in this many. */
  private static final int WORD_DENSITY = 32;

  /** The same for a field's value, which needs only a bit for each. */
  private static final int VALUE_DENSITY = 256;

  /** The share of the heap that the lists may take, as a divisor. */
  private static final int HEAP_SHARE = 8;

  private final int places;
  private final long memory;

  /** The collector may take all that no query is using. */
  private final AtomicReference<SoftReference<Shelves>> kept;

  /** For the lists of an index with so many documents, deleted ones included. */
  public HeldLists(int places) {
    this(places, Runtime.getRuntime().maxMemory() / HEAP_SHARE);
  }

  /** The same within so many bytes. */
  public HeldLists(int places, long memory) {
    this(places, memory, new AtomicReference<>(new SoftReference<>(new Shelves(memory))));
  }

  private HeldLists(int places, long memory, AtomicReference<SoftReference<Shelves>> kept) {
    this.places = places;
    this.memory = memory;
    this.kept = kept;
  }

  /** The same lists for one query, whose uses of a list count as one. */
  public HeldLists forQuery() {
    return new HeldLists(places, memory, kept);
  }

  /** Notes a use of the list of a field's value, and gives its documents if they are held. */
  public @Nullable HeldDocuments documentsOf(BlockCursor list) {
    if (!isCommon(list, VALUE_DENSITY)) {
      return null;
    }
    Shelves.Cost cost = new Shelves.Cost(list.documents(), HeldDocuments.bytes(places));
    return shelves().documents.use(list, this, cost, () -> new HeldDocuments(list, places));
  }

  /** The same for a word's counts. */
  public @Nullable HeldCounts countsOf(BlockCursor list) {
    if (!isCommon(list, WORD_DENSITY)) {
      return null;
    }
    Shelves.Cost cost = new Shelves.Cost(list.documents(), HeldCounts.bytes(places));
    return shelves().counts.use(list, this, cost, () -> new HeldCounts(list, places));
  }

  /** The same for its positions. */
  public @Nullable HeldPositions positionsOf(BlockCursor list) {
    if (!isCommon(list, WORD_DENSITY) || !HeldPositions.canHold(list)) {
      return null;
    }
    Shelves.Cost cost =
        new Shelves.Cost(list.storedOccurrences(), HeldPositions.bytes(list, places));
    return shelves().positions.use(list, this, cost, () -> new HeldPositions(list, places));
  }

  /** A word's positions if they are held already, for a query that would read few of them. */
  public @Nullable HeldPositions positionsIfHeld(BlockCursor list) {
    return isCommon(list, WORD_DENSITY) ? shelves().positions.peek(list) : null;
  }

  private boolean isCommon(BlockCursor list, int density) {
    return list.documents() >= places / density && list.isLong();
  }

  private Shelves shelves() {
    Shelves shelves = Objects.requireNonNull(kept.get()).get();
    if (shelves == null) {
      shelves = new Shelves(memory);
      kept.set(new SoftReference<>(shelves));
    }
    return shelves;
  }
}
