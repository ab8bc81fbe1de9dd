package org.lexmill.postings.held;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.postings.codec.BlockCursor;

/**
 * Decides which lists of one index are kept decoded. Thread-safe.
 *
 * <p>A few hundred terms are in so many documents that their lists take most of the time of all
 * queries, and any stream of queries brings the same ones again and again. Such a list is laid out
 * by document once a few queries have asked for it, so the commonest tend to come first. When the
 * memory is used up, the rest are read from the index as all others are. Results are the same
 * either way.
 */
public final class HeldLists {
  /** A word's list may be held if it has one document in this many. */
  private static final int WORD_DENSITY = 32;

  /** The same for a field's value, which needs only a bit for each. */
  private static final int VALUE_DENSITY = 256;

  /** Laying a list out costs about as much as reading it this often. */
  private static final int USES = 3;

  /** The share of the heap that the lists may take, as a divisor. */
  private static final int HEAP_SHARE = 8;

  private static final class Entry<T> {
    final AtomicInteger uses = new AtomicInteger();
    volatile @Nullable HeldLists lastUser;
    volatile @Nullable T held;
  }

  private static final class Store {
    final Map<Object, Entry<HeldDocuments>> documents = new ConcurrentHashMap<>();
    final Map<Object, Entry<HeldCounts>> counts = new ConcurrentHashMap<>();
    final Map<Object, Entry<HeldPositions>> positions = new ConcurrentHashMap<>();
    final AtomicLong bytes = new AtomicLong();
  }

  private final int places;
  private final long memory;

  /** The collector may take all that no query is using. */
  private final AtomicReference<SoftReference<Store>> kept;

  /** For the lists of an index with so many documents, deleted ones included. */
  public HeldLists(int places) {
    this(places, Runtime.getRuntime().maxMemory() / HEAP_SHARE);
  }

  /** The same within so many bytes. */
  public HeldLists(int places, long memory) {
    this(places, memory, new AtomicReference<>(new SoftReference<>(new Store())));
  }

  private HeldLists(int places, long memory, AtomicReference<SoftReference<Store>> kept) {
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
    Store store = store();
    long bytes = HeldDocuments.bytes(places);
    return use(store, store.documents, list, bytes, () -> new HeldDocuments(list, places));
  }

  /** The same for a word's counts. */
  public @Nullable HeldCounts countsOf(BlockCursor list) {
    if (!isCommon(list, WORD_DENSITY)) {
      return null;
    }
    Store store = store();
    return use(
        store, store.counts, list, HeldCounts.bytes(places), () -> new HeldCounts(list, places));
  }

  /** The same for its positions. */
  public @Nullable HeldPositions positionsOf(BlockCursor list) {
    if (!isCommon(list, WORD_DENSITY) || !HeldPositions.canHold(list)) {
      return null;
    }
    Store store = store();
    long bytes = HeldPositions.bytes(list, places);
    return use(store, store.positions, list, bytes, () -> new HeldPositions(list, places));
  }

  /** A word's positions if they are held already, for a query that would read few of them. */
  public @Nullable HeldPositions positionsIfHeld(BlockCursor list) {
    Entry<HeldPositions> entry = store().positions.get(list.identity());
    return entry == null ? null : entry.held;
  }

  private boolean isCommon(BlockCursor list, int density) {
    return list.documents() >= places / density && list.isLong();
  }

  private Store store() {
    Store store = Objects.requireNonNull(kept.get()).get();
    if (store == null) {
      store = new Store();
      kept.set(new SoftReference<>(store));
    }
    return store;
  }

  /** Only one thread lays a list out, and the others meanwhile go on without it. */
  private <T> @Nullable T use(
      Store store, Map<Object, Entry<T>> entries, BlockCursor list, long bytes, Supplier<T> maker) {
    Entry<T> entry = entries.computeIfAbsent(list.identity(), absent -> new Entry<>());
    if (entry.uses.get() < USES && entry.lastUser != this) {
      entry.lastUser = this;
      if (entry.uses.incrementAndGet() == USES) {
        try {
          entry.held = store.bytes.addAndGet(bytes) <= memory ? maker.get() : null;
        } finally {
          store.bytes.addAndGet(entry.held == null ? -bytes : 0);
        }
      }
    }
    return entry.held;
  }
}
