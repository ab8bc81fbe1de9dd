package org.lexmill.index.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.terms.Lexicon;
import org.lexmill.postings.PostingCursor;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.held.HeldDocuments;
import org.lexmill.postings.held.HeldLists;

/**
 * The documents that pass a filter, by place, and perhaps with deleted ones among them.
 *
 * <p>Some dozens of values stay as their lists, so that a query reads only what it needs of them,
 * as it does of a word's. More are marked in a bit set. The documents of some ids are simply
 * listed.
 */
public final class FieldMatches {
  private static final int MAX_LISTS = 64;

  private final int places;
  private final List<BlockCursor> lists = new ArrayList<>();
  private int[] listed = new int[0];
  private long[] marks = new long[0];
  private int[] room = new int[0];
  private @Nullable DocumentReader reader;

  FieldMatches(int places) {
    this.places = places;
  }

  /** Some places, which ascend. */
  static FieldMatches of(int[] places) {
    FieldMatches matches = new FieldMatches(0);
    matches.listed = places;
    return matches;
  }

  void add(BlockCursor list) {
    if (marks.length == 0 && lists.size() < MAX_LISTS) {
      lists.add(list);
    } else {
      startMarks();
      list.mark(0, places, marks, room);
    }
  }

  void add(Lexicon key) {
    if (marks.length == 0) {
      add(key.blocks());
    } else {
      key.mark(marks, places, room);
    }
  }

  void add(int place) {
    startMarks();
    marks[place >>> 6] |= 1L << place;
  }

  private void startMarks() {
    startMarks(list -> null);
  }

  private void startMarks(Function<BlockCursor, @Nullable HeldDocuments> ifHeld) {
    if (marks.length == 0) {
      marks = new long[places / Long.SIZE + 1];
      room = new int[BlockCursor.SIZE];
      for (BlockCursor list : lists) {
        HeldDocuments held = ifHeld.apply(list);
        if (held == null) {
          list.mark(0, places, marks, room);
        } else {
          held.mark(0, places, marks);
        }
      }
      lists.clear();
    }
  }

  /** One reader for all the candidates whose stored values have to be tested. */
  DocumentReader reader(FieldReader index) {
    if (reader == null) {
      reader = index.byPlace();
    }
    return reader;
  }

  boolean isEmpty() {
    return lists.isEmpty() && listed.length == 0 && marks.length == 0;
  }

  /** The lists that together have the matches. If there are none, the methods below have them. */
  public List<BlockCursor> lists() {
    return lists;
  }

  /** Reads any lists into the marks, and takes those that are held as they are. */
  public void markLists(HeldLists heldLists) {
    if (!lists.isEmpty()) {
      startMarks(heldLists::documentsOf);
    }
  }

  /** 1 for a match, and 0 for another place. */
  public int bit(int place) {
    return marks.length > 0
        ? (int) (marks[place >>> 6] >>> place) & 1
        : Arrays.binarySearch(listed, place) >= 0 ? 1 : 0;
  }

  public int count() {
    int count = listed.length;
    for (long word : marks) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** The first match from a place on, or {@link PostingCursor#END}. */
  public int next(int from) {
    if (marks.length == 0) {
      int at = BlockCursor.firstReaching(listed, listed.length, from);
      return at < listed.length ? listed[at] : PostingCursor.END;
    }
    long mask = -1L << from;
    for (int i = from >>> 6; i < marks.length; i++, mask = -1) {
      if ((marks[i] & mask) != 0) {
        return (i << 6) + Long.numberOfTrailingZeros(marks[i] & mask);
      }
    }
    return PostingCursor.END;
  }

  /** Sets bit {@code place - from} of some words for each match in a range. */
  public void mark(int from, int to, long[] words) {
    int next = from;
    if (marks.length > 0 && from % Long.SIZE == 0) {
      int whole = (to - from) >>> 6;
      for (int i = 0; i < whole; i++) {
        words[i] |= marks[(from >>> 6) + i];
      }
      next += whole << 6;
    }
    for (int at = next < to ? next(next) : to; at < to; at = next(at + 1)) {
      words[(at - from) >>> 6] |= 1L << (at - from);
    }
  }

  /** A new set of all the matches. */
  public BitSet places() {
    if (!lists.isEmpty()) {
      startMarks();
    }
    BitSet all = BitSet.valueOf(marks);
    Arrays.stream(listed).forEach(all::set);
    return all;
  }
}
