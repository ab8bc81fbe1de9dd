package org.lexmill.postings.held;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lexmill.postings.codec.BlockCursor;

/** A list's documents as a bit each, and its counts as a byte each. Immutable. */
public final class HeldCounts {
  /** Stands for any count from here on, which is then looked up in a list of the large ones. */
  private static final int LARGE = 0xFF;

  private final long[] bits;
  private final byte[] counts;
  private final int[] largeDocuments;
  private final int[] largeCounts;

  HeldCounts(BlockCursor list, int places) {
    bits = new long[places / Long.SIZE + 1];
    counts = new byte[places];
    IntStream.Builder documentsOfLarge = IntStream.builder();
    IntStream.Builder large = IntStream.builder();
    int[] documents = new int[BlockCursor.SIZE];
    int[] blockCounts = new int[BlockCursor.SIZE];
    int[] room = new int[BlockCursor.SIZE];
    BlockCursor blocks = list.copy();
    for (int last = blocks.advance(0); last != END; last = blocks.advance(last + 1)) {
      int size = blocks.read(1, documents, blockCounts, room);
      if (add(documents, blockCounts, size) >= LARGE) {
        for (int i = 0; i < size; i++) {
          if (blockCounts[i] >= LARGE) {
            documentsOfLarge.add(documents[i]);
            large.add(blockCounts[i]);
          }
        }
      }
    }
    largeDocuments = documentsOfLarge.build().toArray();
    largeCounts = large.build().toArray();
  }

  /** Adds a block's postings, and returns their highest count. */
  private int add(int[] documents, int[] blockCounts, int size) {
    int highest = 0;
    for (int i = 0; i < size; i++) {
      bits[documents[i] >>> 6] |= 1L << documents[i];
      counts[documents[i]] = (byte) Math.min(blockCounts[i], LARGE);
      highest = Math.max(highest, blockCounts[i]);
    }
    return highest;
  }

  static long bytes(int places) {
    return (long) places + places / Byte.SIZE;
  }

  /** The bits of 64 documents, from a multiple of 64 on. */
  public long bitsFrom(int document) {
    return bits[document >>> 6];
  }

  /** The term's count in a document, which is 0 if that lacks it. */
  public int count(int document) {
    int count = counts[document] & 0xFF;
    return count < LARGE ? count : largeCount(document);
  }

  private int largeCount(int document) {
    return largeCounts[Arrays.binarySearch(largeDocuments, document)];
  }

  /** As {@link org.lexmill.postings.codec.ListFinder#find}, but in any order. */
  public int find(int[] documents, int size, int[] indexes, int[] found, boolean counted) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      // No branch, as a list has documents at random: one is kept by moving on.
      indexes[kept] = i;
      kept += (int) (bits[documents[i] >>> 6] >>> documents[i]) & 1;
    }
    for (int i = 0; counted && i < kept; i++) {
      found[i] = count(documents[indexes[i]]);
    }
    return kept;
  }

  /**
   * Sets bit {@code document - from} of some words for each of a range's documents that has the
   * term. The range starts at a multiple of 64, and ends at one or with the index.
   */
  public void mark(int from, int to, long[] words) {
    int first = from >>> 6;
    for (int i = 0, size = (to - from + Long.SIZE - 1) >>> 6; i < size; i++) {
      words[i] |= bits[first + i];
    }
  }
}
