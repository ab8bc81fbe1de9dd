package org.lexmill.postings.codec;

import static org.lexmill.postings.PostingCursor.END;

/**
 * Looks up many documents in a list at once. In each block it takes the cheapest way for as many as
 * fall there: testing bits, searching for each, or making a table of the block. Not thread-safe.
 */
public final class ListFinder {
  /** From this many documents in a block on, a table of it beats searching for each. */
  private static final int MANY_DOCUMENTS = 4;

  /** The same for their counts, where most are 1 and where not. */
  private static final int MANY_SMALL_COUNTS = 4;

  private static final int MANY_COUNTS = 14;

  private final BlockCursor blocks;
  private final PackDecoder decoder = new PackDecoder();
  private final PackReader pack = new PackReader();
  private final PackProbe probe = new PackProbe();

  private int[] room = {};

  // The arguments of the current call, and the number found so far.
  private int[] wanted = {};
  private int[] places = {};
  private int[] ranks = {};
  private int found;

  ListFinder(BlockCursor blocks) {
    this.blocks = blocks;
  }

  /**
   * Finds which of some ascending documents the list has, and returns how many. A later call must
   * not go back to an earlier block.
   *
   * @param indexes gets the index of each among the documents
   * @param counts gets its count, or if not {@code counted} is overwritten. Both need room for all
   */
  public int find(int[] documents, int size, int[] indexes, int[] counts, boolean counted) {
    wanted = documents;
    places = indexes;
    ranks = counts;
    found = 0;
    for (int from = 0, last; from < size && (last = blocks.advance(documents[from])) != END; ) {
      int base = blocks.openDocuments(pack);
      while (from < size && documents[from] <= base) { // before the part that the block opens
        from++;
      }
      int to = from;
      while (to < size && documents[to] <= last) {
        to++;
      }
      int before = found;
      // The last document is not stored in its block.
      int end = to > from && documents[to - 1] == last ? to - 1 : to;
      if (pack.low == 0) {
        testBits(base, from, end, counted);
      } else if (end - from >= MANY_DOCUMENTS) {
        probeEach(base, from, end);
      } else {
        searchEach(base, from, end);
      }
      if (end < to) {
        indexes[found] = end;
        counts[found++] = pack.last;
      }
      if (counted && found > before) {
        readCounts(before);
      }
      from = to;
    }
    return found;
  }

  private void testBits(int base, int from, int end, boolean ranked) {
    byte[] in = pack.in;
    int at = pack.at;
    int[] documents = wanted;
    int[] indexes = places;
    int size = found;
    for (int i = from; i < end; i++) {
      int bit = documents[i] - base - 1;
      indexes[size] = i;
      size += in[at + (bit >>> 3)] >>> (bit & 7) & 1;
    }
    for (int i = found; ranked && i < size; i++) {
      ranks[i] = pack.rankOfBit(documents[indexes[i]] - base - 1);
    }
    found = size;
  }

  private int[] room() {
    if (room.length == 0) {
      room = new int[Pack.SIZE];
    }
    return room;
  }

  private void probeEach(int base, int from, int to) {
    probe.open(pack);
    int size = found;
    for (int i = from; i < to; i++) {
      int rank = probe.indexOf((long) wanted[i] - base);
      places[size] = i;
      ranks[size] = rank;
      size += ~rank >>> 31;
    }
    found = size;
  }

  private void searchEach(int base, int from, int to) {
    long reached = 0;
    for (int i = from; i < to; i++) {
      long target = (long) wanted[i] - base;
      if (reached < target) {
        reached = pack.advance(target);
      }
      places[found] = i;
      ranks[found] = pack.index();
      found += (int) ((reached - target - 1) >>> 63);
    }
  }

  /** Turns the ranks from one on into the counts of the current block's postings of those ranks. */
  private void readCounts(int from) {
    blocks.openCounts(pack);
    int many = pack.total() <= 2L * pack.last ? MANY_SMALL_COUNTS : MANY_COUNTS;
    if (pack.plainWidth == 0 && found - from >= many) {
      int[] all = room();
      decoder.numbers(pack, all);
      for (int i = from; i < found; i++) {
        ranks[i] = all[ranks[i]];
      }
    } else {
      for (int i = from; i < found; i++) {
        ranks[i] = pack.number(ranks[i]);
      }
    }
  }
}
