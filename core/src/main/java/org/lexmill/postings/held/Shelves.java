package org.lexmill.postings.held;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.postings.codec.BlockCursor;

/**
 * The held lists of each kind, within one budget. Thread-safe.
 *
 * <p>A list is worth the reading that it has spared, or would have, for each of its bytes. It asks
 * for a place at its third use, and again whenever its uses have doubled, so a list that comes and
 * goes is seldom laid out again. It may push out only lists of under half its worth.
 */
final class Shelves {
  /** Laying a list out costs about as much as reading it this often. */
  private static final int USES = 3;

  /**
   * A list's size in its two forms.
   *
   * @param numbers those that a query reads if it is not held
   * @param bytes those that it takes if it is
   */
  record Cost(long numbers, long bytes) {}

  private static final class Entry<T> {
    final Cost cost;
    final AtomicLong uses = new AtomicLong();
    volatile @Nullable Object lastUser;
    volatile @Nullable T held;

    /** As it was when room was last sought. */
    double worth;

    Entry(Cost cost) {
      this.cost = cost;
    }

    void appraise() {
      worth = (double) uses.get() * cost.numbers / cost.bytes;
    }
  }

  /** The lists of one kind. */
  final class Shelf<T> {
    private final Map<Object, Entry<T>> entries = new ConcurrentHashMap<>();

    /** Counts a use, and gives the list if it is held. Others go on while one thread makes it. */
    @Nullable T use(BlockCursor list, Object query, Cost cost, Supplier<T> maker) {
      Entry<T> entry = entries.computeIfAbsent(list.identity(), absent -> new Entry<>(cost));
      if (entry.lastUser != query) {
        entry.lastUser = query;
        long uses = entry.uses.incrementAndGet();
        if (uses % USES == 0 && Long.bitCount(uses / USES) == 1 && makeRoom(entry)) {
          try {
            entry.held = maker.get();
          } catch (RuntimeException | Error e) {
            remove(entry);
            throw e;
          }
        }
      }
      return entry.held;
    }

    @Nullable T peek(BlockCursor list) {
      Entry<T> entry = entries.get(list.identity());
      return entry == null ? null : entry.held;
    }
  }

  final Shelf<HeldDocuments> documents = new Shelf<>();
  final Shelf<HeldCounts> counts = new Shelf<>();
  final Shelf<HeldPositions> positions = new Shelf<>();

  /** Those that are held or being made. */
  private final List<Entry<?>> placed = new ArrayList<>();

  private long free;

  Shelves(long memory) {
    free = memory;
  }

  /** Gives a list a place, unless it has one or is not worth one, and tells whether it did. */
  private synchronized boolean makeRoom(Entry<?> entry) {
    if (entry.held != null || placed.contains(entry)) {
      return false;
    } else if (free < entry.cost.bytes) {
      victimsOf(entry).forEach(this::remove);
    }
    if (free < entry.cost.bytes) {
      return false;
    }
    free -= entry.cost.bytes;
    return placed.add(entry);
  }

  /** The lists of least worth that would make enough room for one; or none. */
  private List<Entry<?>> victimsOf(Entry<?> entry) {
    entry.appraise();
    placed.forEach(Entry::appraise);
    placed.sort(Comparator.comparingDouble(each -> each.worth));
    List<Entry<?>> victims = new ArrayList<>();
    long room = free;
    for (Entry<?> other : placed) {
      if (room < entry.cost.bytes && other.held != null && 2 * other.worth < entry.worth) {
        victims.add(other);
        room += other.cost.bytes;
      }
    }
    return room < entry.cost.bytes ? List.of() : victims;
  }

  /** Queries that are reading the list keep it until they end. */
  private synchronized void remove(Entry<?> entry) {
    entry.held = null;
    if (placed.remove(entry)) {
      free += entry.cost.bytes;
    }
  }
}
