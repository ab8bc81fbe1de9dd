package org.lexmill.query.spans;

import java.util.Arrays;

/**
 * A list of stretches of positions. Each is one long, which sorts by its start and then its end.
 */
public final class Spans {
  private long[] spans = new long[16];
  int size;

  public int size() {
    return size;
  }

  public int first(int i) {
    return (int) (spans[i] >>> Integer.SIZE);
  }

  public int last(int i) {
    return (int) spans[i];
  }

  void add(int first, int last) {
    if (size == spans.length) {
      spans = Arrays.copyOf(spans, 2 * size);
    }
    set(size++, first, last);
  }

  /** Empties the list, and makes room for so many spans. */
  void clearFor(int count) {
    size = 0;
    spans = spans.length < count ? new long[2 * count] : spans;
  }

  void set(int i, int first, int last) {
    spans[i] = (long) first << Integer.SIZE | last;
  }

  /** Adds another list's spans, and leaves all in order, each once. */
  void merge(Spans other) {
    int before = size;
    for (int i = 0; i < other.size; i++) {
      add(other.first(i), other.last(i));
    }
    if (before > 0 && size > before) {
      size = sortDistinct(spans, size);
    }
  }

  /** Sorts the start of an array, drops its repeats, and returns how many are left. */
  static int sortDistinct(long[] numbers, int count) {
    Arrays.sort(numbers, 0, count);
    int kept = Math.min(count, 1);
    for (int i = 1; i < count; i++) {
      if (numbers[i] != numbers[kept - 1]) {
        numbers[kept++] = numbers[i];
      }
    }
    return kept;
  }
}
