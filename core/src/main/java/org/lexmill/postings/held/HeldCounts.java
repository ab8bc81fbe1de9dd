package org.lexmill.postings.held;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.codec.Weighting;

/** A list's counts as a byte for each document of the index. Thread-safe. */
public final class HeldCounts {
  /** The highest of the {@link #levels}. */
  public static final int TOP_LEVEL = 127;

  /** Stands for any count from here on, which is then looked up in a list of the large ones. */
  private static final int LARGE = 0xFF;

  /** After so many queries in a row, a weighting's levels replace those that are kept. */
  private static final int STEADY = 3;

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Levels(Weighting weighting, byte[] bytes) {}

  public final HeldDocuments documents;
  private final byte[] counts;
  private final int[] largeDocuments;
  private final int[] largeCounts;
  private volatile @Nullable Levels levels;

  // The weighting that was last asked about, and how often in a row. A race only miscounts.
  private @Nullable Weighting lastAsked;
  private int streak;

  HeldCounts(BlockCursor list, int places) {
    documents = new HeldDocuments(list, places);
    counts = new byte[places];
    IntStream.Builder documentsOfLarge = IntStream.builder();
    IntStream.Builder large = IntStream.builder();
    int[] block = new int[BlockCursor.SIZE];
    int[] blockCounts = new int[BlockCursor.SIZE];
    int[] room = new int[BlockCursor.SIZE];
    BlockCursor blocks = list.copy();
    for (int last = blocks.advance(0); last != END; last = blocks.advance(last + 1)) {
      int size = blocks.read(1, block, blockCounts, room);
      boolean anyLarge = add(block, blockCounts, size) >= LARGE;
      for (int i = 0; anyLarge && i < size; i++) {
        if (blockCounts[i] >= LARGE) {
          documentsOfLarge.add(block[i]);
          large.add(blockCounts[i]);
        }
      }
    }
    largeDocuments = documentsOfLarge.build().toArray();
    largeCounts = large.build().toArray();
  }

  /** Adds a block's postings, and returns their highest count. */
  private int add(int[] block, int[] blockCounts, int size) {
    int highest = 0;
    for (int i = 0; i < size; i++) {
      counts[block[i]] = (byte) Math.min(blockCounts[i], LARGE);
      highest = Math.max(highest, blockCounts[i]);
    }
    return highest;
  }

  /** With its documents and its levels. */
  static long bytes(int places) {
    return 2L * places + HeldDocuments.bytes(places);
  }

  /** Gives the counts in some documents. */
  public void read(int[] documents, int size, int[] found) {
    int large = 0;
    for (int i = 0; i < size; i++) {
      found[i] = counts[documents[i]] & 0xFF;
      large |= found[i] + 1;
    }
    for (int i = 0; large > LARGE && i < size; i++) {
      found[i] = count(documents[i]);
    }
  }

  private int count(int document) {
    int count = counts[document] & 0xFF;
    return count < LARGE ? count : largeCounts[Arrays.binarySearch(largeDocuments, document)];
  }

  /**
   * Whether a query under some weighting should use {@link #levels}. Making them takes a pass over
   * the list, so weightings that take turns must not replace each other's.
   */
  public boolean offersLevels(Weighting weighting) {
    streak = weighting.equals(lastAsked) ? Math.min(STEADY, streak + 1) : 1;
    lastAsked = weighting;
    Levels kept = levels;
    return kept == null || streak == STEADY || kept.weighting.equals(weighting);
  }

  /**
   * A padded array with each document's level: 0 if it lacks the term, and otherwise {@code w / (w
   * + 1)} for its weight, in parts of {@link #TOP_LEVEL} and rounded up. The last weighting's are
   * kept.
   */
  public byte[] levels(Weighting weighting, IntUnaryOperator lengths) {
    Levels kept = levels;
    if (kept == null || !kept.weighting.equals(weighting)) {
      kept = new Levels(weighting, new byte[counts.length + Bytes.PADDING]);
      for (int word = 0; word <= counts.length / Long.SIZE; word++) {
        setLevels(word * Long.SIZE, documents.bitsFrom(word * Long.SIZE), kept, lengths);
      }
      levels = kept;
    }
    return kept.bytes;
  }

  private void setLevels(int first, long bits, Levels into, IntUnaryOperator lengths) {
    for (long left = bits; left != 0; left &= left - 1) {
      int document = first + Long.numberOfTrailingZeros(left);
      double weight = into.weighting.of(count(document), lengths.applyAsInt(document));
      into.bytes[document] = (byte) Math.min(TOP_LEVEL, (int) (TOP_LEVEL / (1 + 1 / weight)) + 1);
    }
  }
}
