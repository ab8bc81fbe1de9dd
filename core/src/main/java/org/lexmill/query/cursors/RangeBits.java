package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;

/** A bit for each document of a range. */
final class RangeBits {
  /** The documents in a usual range, whose bits stay in the nearest cache. */
  static final int SPAN = 1 << 15;

  final long[] words;
  int from;
  int to;

  /** The words that the range takes. */
  int size;

  RangeBits(int span) {
    words = new long[wordsFor(span)];
  }

  private static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) >>> 6;
  }

  /** The end of a range of some span, or the limit if that comes first. */
  static int end(int from, int span, int limit) {
    return from + Math.min(span, limit - from);
  }

  /** Starts a range, with nothing marked. */
  RangeBits reset(int newFrom, int newTo) {
    Arrays.fill(words, 0, size, 0);
    from = newFrom;
    to = newTo;
    size = wordsFor(to - from);
    return this;
  }

  void set(int document) {
    words[(document - from) >>> 6] |= 1L << (document - from);
  }

  void flip(int document) {
    words[(document - from) >>> 6] ^= 1L << (document - from);
  }

  /** 1 for a marked document and 0 for another, so that loops need not branch. */
  int bit(int document) {
    return (int) (words[(document - from) >>> 6] >>> (document - from)) & 1;
  }

  void setAll() {
    Arrays.fill(words, 0, size, -1L);
    words[size - 1] = -1L >>> (from - to);
  }

  /** The first marked document from one in or after the range, or {@code END}. */
  int next(int document) {
    if (document >= to) {
      return END;
    }
    int i = (document - from) >>> 6;
    long word = words[i] & -1L << (document - from);
    while (word == 0) {
      if (++i == size) {
        return END;
      }
      word = words[i];
    }
    return from + (i << 6) + Long.numberOfTrailingZeros(word);
  }

  /** Lists the marked documents of whole words from one on, while they fit, and counts them. */
  int list(int first, int[] documents) {
    int count = 0;
    for (int i = (first - from) >>> 6; i < size && count + Long.SIZE <= documents.length; i++) {
      for (long bits = words[i]; bits != 0; bits &= bits - 1) {
        documents[count++] = from + (i << 6) + Long.numberOfTrailingZeros(bits);
      }
    }
    return count;
  }

  int count() {
    int count = 0;
    for (int i = 0; i < size; i++) {
      count += Long.bitCount(words[i]);
    }
    return count;
  }

  /** About how many are marked, from every eighth word. */
  int roughCount() {
    int count = 0;
    for (int i = 0; i < size; i += 8) {
      count += Long.bitCount(words[i]);
    }
    return 8 * count;
  }

  /** Adds the marks of the same range. */
  void add(RangeBits other) {
    for (int i = 0; i < size; i++) {
      words[i] |= other.words[i];
    }
  }

  /** Keeps the marks that another set for the same range has, or else those that it lacks. */
  void keep(RangeBits other, boolean shared) {
    long flip = shared ? 0 : -1;
    for (int i = 0; i < size; i++) {
      words[i] &= other.words[i] ^ flip;
    }
  }
}
