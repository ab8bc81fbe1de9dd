package org.lexmill.postings.held;

import static org.lexmill.postings.PostingCursor.END;

import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.codec.BlockPositions;

/**
 * A list's positions in two bytes each, end to end, with a table of where each document's start.
 * One load has four of them. Immutable.
 */
public final class HeldPositions {
  /**
   * Stands for any position from here on, which has to be read from the index. It leaves the top
   * bit of each two bytes free, so that four positions can be compared at once.
   */
  public static final int FAR = Short.MAX_VALUE;

  private static final int WIDTH = Character.BYTES;
  static final int LANES = Long.BYTES / WIDTH;
  static final long LANE_ONES = 0x0001_0001_0001_0001L;
  static final long LANE_HIGHS = LANE_ONES << (Character.SIZE - 1);
  private static final long MAX_OCCURRENCES = 1 << 29;

  private final int[] starts;
  private final byte[] positions;

  HeldPositions(BlockCursor list, int places) {
    starts = new int[places + 1];
    ByteWriter out = new ByteWriter();
    out.reserve(WIDTH * (int) list.storedOccurrences() + Long.BYTES);
    int[] documents = new int[BlockCursor.SIZE];
    int[] counts = new int[BlockCursor.SIZE];
    int[] room = new int[BlockCursor.SIZE];
    BlockPositions gaps = new BlockPositions();
    BlockCursor blocks = list.copy();
    for (int last = blocks.advance(0); last != END; last = blocks.advance(last + 1)) {
      int size = blocks.read(1, documents, counts, room);
      gaps.start(blocks, counts, size);
      for (int i = 0; i < size; i++) {
        starts[documents[i] + 1] = counts[i];
        write(gaps, counts[i], room, out);
      }
    }
    for (int document = 0; document < places; document++) {
      starts[document + 1] += starts[document];
    }
    positions = out.array();
  }

  private static void write(BlockPositions gaps, int count, int[] room, ByteWriter out) {
    int position = 0;
    for (int left = count; left > 0; left -= room.length) {
      int step = Math.min(left, room.length);
      gaps.read(room, 0, step);
      for (int i = 0; i < step; i++) {
        position += room[i];
        out.writeFixed(Math.min(position, FAR), WIDTH);
      }
    }
  }

  static boolean canHold(BlockCursor list) {
    return list.storedOccurrences() <= MAX_OCCURRENCES;
  }

  static long bytes(BlockCursor list, int places) {
    return (long) Integer.BYTES * places + WIDTH * list.storedOccurrences();
  }

  /** The first document from one on that has the term, or {@code END}. */
  public int firstFrom(int document) {
    int last = starts.length - 1;
    int found = document;
    while (found < last && starts[found + 1] == starts[found]) {
      found++;
    }
    return found < last ? found : END;
  }

  /** How often a document has the term. */
  public int count(int document) {
    return starts[document + 1] - starts[document];
  }

  /** The index of a document's first position, among those of all the documents. */
  int startOf(int document) {
    return starts[document];
  }

  int positionAt(int index) {
    return Bytes.getInt(positions, WIDTH * index) & FAR;
  }

  /** Four positions, from an index on. */
  long lanesAt(int index) {
    return Bytes.getLong(positions, WIDTH * index);
  }

  /** As {@link org.lexmill.postings.codec.BlockPlaces#read}, where the shift is over 15. */
  public int read(int[] wanted, int count, int shift, int[] places) {
    int size = 0;
    int highest = 0;
    for (int i = 0; i < count; i++) {
      int from = starts[wanted[i]];
      int end = size + starts[wanted[i] + 1] - from;
      if (end + 2 * LANES > places.length) {
        return -1;
      }
      // Copying a few too many costs less than a loop whose end cannot be predicted.
      do {
        copyLanes(lanesAt(from), i << shift, places, size);
        copyLanes(lanesAt(from + LANES), i << shift, places, size + LANES);
        from += 2 * LANES;
        size += 2 * LANES;
      } while (size < end);
      size = end;
      highest |= (places[end - 1] & FAR) + 1;
    }
    return highest > FAR ? -1 : size;
  }

  private static void copyLanes(long lanes, int origin, int[] places, int at) {
    places[at] = origin | ((int) lanes & FAR);
    places[at + 1] = origin | (int) lanes >>> 16;
    places[at + 2] = origin | ((int) (lanes >>> 32) & FAR);
    places[at + 3] = origin | (int) (lanes >>> 48);
  }

  /** 1 if a document has the term at a position from 0 and below {@link #FAR}, and otherwise 0. */
  public int has(int document, int position) {
    int from = starts[document];
    int left = starts[document + 1] - from;
    long pattern = position * LANE_ONES;
    for (int half; left > LANES; left -= half) {
      half = left >>> 1;
      from += half & ~((position - positionAt(from + half)) >> 31);
    }
    // The lanes past the document's last position are shifted out.
    long equal = equalLanes(from, pattern) << (-Character.SIZE * left);
    return (int) ((equal | -equal) >>> 63);
  }

  /** Sets the top bit of the first of four positions that equals a pattern's, and of no earlier. */
  private long equalLanes(int from, long pattern) {
    long unlike = lanesAt(from) ^ pattern;
    return (unlike - LANE_ONES) & ~unlike & LANE_HIGHS;
  }
}
