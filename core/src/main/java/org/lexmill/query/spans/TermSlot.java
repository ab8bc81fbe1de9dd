package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import org.jspecify.annotations.Nullable;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.codec.ListCursor;
import org.lexmill.postings.codec.Positions;
import org.lexmill.postings.held.HeldLists;
import org.lexmill.postings.held.HeldPositions;
import org.lexmill.postings.held.HeldReader;
import org.lexmill.postings.held.Stamps;

/** The places of one term, from its posting list. */
public final class TermSlot extends Slot {
  /** Leaping to a position costs about as much as reading this many. */
  private static final int LEAP = 3;

  /** A query has used the list once it has read the positions of one posting in so many. */
  private static final int WELL_READ = 64;

  private final BlockCursor blocks;
  private final ListCursor postings;

  // The same list, if the searcher holds it.
  private @Nullable HeldPositions held;
  private @Nullable HeldReader heldReader;

  // What tells the searcher that the list is used, and the documents to read until then.
  private Runnable noteUse = () -> {};
  private int untilUsed;

  private int document = -1;

  // The document whose positions were asked for last, and their reader.
  private int started = -1;
  private @Nullable Positions reader;

  public TermSlot(BlockCursor blocks) {
    this.blocks = blocks;
    postings = blocks.postings();
  }

  /** The list's blocks, which this slot does not move. */
  public BlockCursor blocks() {
    return blocks;
  }

  /** Reads from any held copy of the list, where that has all of a document's positions. */
  void useHeld(HeldLists lists, Stamps stamps) {
    readFrom(lists.positionsIfHeld(blocks), stamps);
    untilUsed = blocks.documents() / WELL_READ + 1;
    noteUse = () -> readFrom(lists.positionsOf(blocks), stamps);
  }

  private void readFrom(@Nullable HeldPositions copy, Stamps stamps) {
    if (held == null && copy != null) {
      held = copy;
      heldReader = new HeldReader(copy, stamps);
    }
  }

  @Override
  public long documents() {
    return blocks.documents();
  }

  @Override
  public int advance(int target) {
    if (target > document) {
      document = held == null ? postings.advance(target) : held.firstFrom(target);
    }
    return document;
  }

  @Override
  public int mostMatches() {
    return held == null ? postings.count() : held.count(document);
  }

  /** The document's positions, for a caller that will not load them. */
  Positions positions() {
    if (started != document || reader == null) {
      started = document;
      size = 0;
      if (--untilUsed == 0) {
        noteUse.run();
      }
      reader = heldReader != null && heldReader.start(document) ? heldReader : stored();
    }
    return reader;
  }

  private Positions stored() {
    postings.advance(document);
    return postings.positions();
  }

  @Override
  void load(int from, int to) {
    Positions reader = positions();
    for (dropBelow(from); reader.left() > 0 && lastAtHand() < to; dropBelow(from)) {
      reserve(BlockCursor.SIZE);
      size = reader.read(positions, size, BlockCursor.SIZE);
    }
  }

  /** Where the starts are few beside the term's positions, it leaps from one to the next. */
  @Override
  int sift(int[] starts, int count, int offset) {
    Positions reader = positions();
    if (size > 0 || reader.left() < LEAP * count) {
      return super.sift(starts, count, offset);
    }
    int kept = 0;
    int found = 0;
    for (int i = 0; i < count && found != END; i++) {
      int wanted = plus(starts[i], offset);
      found = reader.advance(wanted);
      starts[kept] = starts[i];
      kept += found == wanted ? 1 : 0;
    }
    if (found != END) {
      append(found);
    }
    return kept;
  }

  @Override
  int lastStart() {
    return positions().left() > 0 ? END : lastAtHand();
  }
}
