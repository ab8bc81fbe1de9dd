package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import org.lexmill.postings.codec.BlockPlaces;
import org.lexmill.postings.codec.ListCursor;
import org.lexmill.postings.held.HeldLists;
import org.lexmill.postings.held.HeldPositions;
import org.lexmill.query.Query;

/**
 * Counts a phrase or NEAR pair of plain terms in many short documents at once. They are laid end to
 * end, far apart, and the shape matches them as one. Not thread-safe.
 */
public final class BatchMatcher {
  /** The most documents in a batch. */
  public static final int SIZE = 1 << 8;

  /** A document's share of the positions, of which the upper half stays empty. */
  private static final int SHIFT = 21;

  private static final int MAX_PLACES = 1 << 12;

  /** Decoding a term's blocks pays if there is a start for one in so many documents of a batch. */
  private static final int DENSE = 6;

  private final Shape shape;
  private final Spans found = new Spans();

  // The batch, and whether all that has been read of it has fitted.
  private int[] batch = {};
  private int batchSize;
  private boolean fits;

  /** The documents of the commonest term whose blocks have to be decoded. */
  private long mostDecoded;

  BatchMatcher(Query query, ListShapes lists, HeldLists held) {
    shape = Shape.of(query, term -> slotOf(lists.lists(term), held));
  }

  private Slot slotOf(WordLists term, HeldLists lists) {
    HeldPositions held = lists.positionsOf(term.only());
    if (held != null) {
      return new HeldSlot(term, held);
    }
    mostDecoded = Math.max(mostDecoded, term.postings());
    return new DecodedSlot(term);
  }

  /** The postings of the longest list that a batch decodes whole blocks of; 0 if all are held. */
  public long mostDecoded() {
    return mostDecoded;
  }

  /**
   * Gives the matches in each of some documents, which have all the terms and ascend from call to
   * call. Returns false if they are too long for that.
   */
  public boolean count(int[] documents, int size, int[] counts) {
    batch = documents;
    batchSize = size;
    fits = true;
    shape.find(1, END, found);
    Arrays.fill(counts, 0, size, 0);
    for (int i = 0; i < found.size; i++) {
      counts[found.first(i) >>> SHIFT]++;
    }
    return fits;
  }

  /** The document of the batch that a start is in, or a little before. */
  private static int documentOf(int start) {
    return (start + Query.MAX_DISTANCE) >>> SHIFT;
  }

  /** Is read when the shape first asks for it, which it does at most once in a batch. */
  private abstract class BatchSlot extends FilledSlot {
    private final long documents;

    BatchSlot(WordLists term) {
      documents = term.postings();
    }

    /** Reads the batch's places into the positions, and gives their number, or -1. */
    abstract int read();

    @Override
    final void load(int from, int to) {
      positions = positions.length < MAX_PLACES ? new int[MAX_PLACES] : positions;
      int read = read();
      fits &= read >= 0;
      size = Math.max(0, read);
    }

    @Override
    public final long documents() {
      return documents;
    }
  }

  private final class HeldSlot extends BatchSlot {
    private final HeldPositions held;

    HeldSlot(WordLists term, HeldPositions held) {
      super(term);
      this.held = held;
    }

    @Override
    int read() {
      return held.read(batch, batchSize, SHIFT, positions);
    }

    @Override
    int sift(int[] starts, int count, int offset) {
      int kept = 0;
      int highest = 0;
      for (int i = 0; i < count; i++) {
        int document = documentOf(starts[i]);
        int wanted = Math.max(0, starts[i] + offset - (document << SHIFT));
        highest |= wanted + 1;
        starts[kept] = starts[i];
        kept += held.has(batch[document], wanted);
      }
      fits &= highest <= HeldPositions.FAR;
      return kept;
    }
  }

  private final class DecodedSlot extends BatchSlot {
    private final BlockPlaces places;
    private final ListCursor postings;

    DecodedSlot(WordLists term) {
      super(term);
      places = new BlockPlaces(term.only());
      postings = term.only().postings();
    }

    @Override
    int read() {
      return places.read(batch, batchSize, SHIFT, positions);
    }

    /** After two terms, few starts are mostly left, and it leaps from one to the next. */
    @Override
    int sift(int[] starts, int count, int offset) {
      if (count * DENSE > batchSize) {
        return super.sift(starts, count, offset);
      }
      int kept = 0;
      for (int i = 0; i < count; i++) {
        int document = documentOf(starts[i]);
        int wanted = starts[i] + offset - (document << SHIFT);
        postings.advance(batch[document]);
        if (wanted > 0 && postings.advancePosition(wanted) == wanted) {
          starts[kept++] = starts[i];
        }
      }
      return kept;
    }
  }
}
