package org.lexmill.io.bytes;

/**
 * Brings scattered entries of a large table into the cache before a longer loop uses them.
 *
 * <p>Java has no prefetch instruction. But a processor looks a fixed number of instructions ahead,
 * so a loop that does nothing but load has dozens of cache misses under way at once, where a loop
 * that also works has one or two. Not thread-safe.
 */
public final class Prefetch {
  /** Enough entries to overlap their misses, and few enough to stay in the nearest cache. */
  public static final int BATCH = 128;

  /** Kept so that the compiler cannot drop the loads. */
  @SuppressWarnings("UnusedVariable")
  private long loaded;

  /** Loads from a table whose entries are two longs each. */
  public void pairs(long[] table, int[] entries, int count) {
    long all = 0;
    for (int i = 0; i < count; i++) {
      all ^= table[2 * entries[i]];
    }
    loaded = all;
  }

  /** Loads where some of a list's keys start, and then the keys. */
  public void keys(KeyList list, int[] keys, int from, int to) {
    int all = 0;
    for (int i = from; i < to; i++) {
      all ^= list.from(keys[i]);
    }
    byte[] bytes = list.array();
    for (int i = from; i < to; i++) {
      all ^= bytes[list.from(keys[i])] ^ bytes[list.to(keys[i])];
    }
    loaded = all;
  }

  public void ints(int[] table, int[] entries, int count) {
    int all = 0;
    for (int i = 0; i < count; i++) {
      all ^= table[entries[i]];
    }
    loaded = all;
  }

  public void bytes(byte[] table, int[] entries, int count) {
    int all = 0;
    for (int i = 0; i < count; i++) {
      all ^= table[entries[i]];
    }
    loaded = all;
  }
}
