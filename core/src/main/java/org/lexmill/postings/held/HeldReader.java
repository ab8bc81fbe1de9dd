package org.lexmill.postings.held;

import static org.lexmill.postings.PostingCursor.END;
import static org.lexmill.postings.held.HeldPositions.FAR;
import static org.lexmill.postings.held.HeldPositions.LANES;
import static org.lexmill.postings.held.HeldPositions.LANE_HIGHS;
import static org.lexmill.postings.held.HeldPositions.LANE_ONES;

import org.lexmill.postings.codec.Positions;

/** Reads {@link HeldPositions} a document at a time. Not thread-safe. */
public final class HeldReader implements Positions {
  /** Searching for a start costs about as much as stamping this many positions. */
  private static final int SEARCH_COST = 8;

  private final HeldPositions held;
  private final Stamps stamps;

  // The indexes of the document's next position and of its end.
  private int at;
  private int end;
  private int position;

  public HeldReader(HeldPositions held, Stamps stamps) {
    this.stamps = stamps;
    this.held = held;
  }

  /** Stands before the positions of a document that has some, and tells whether all are held. */
  public boolean start(int document) {
    at = held.startOf(document);
    end = held.startOf(document + 1);
    position = 0;
    return held.positionAt(end - 1) < FAR;
  }

  @Override
  public int left() {
    return end - at;
  }

  @Override
  public int next() {
    position = at < end ? held.positionAt(at++) : END;
    return position;
  }

  @Override
  public int advance(int target) {
    if (target <= position) {
      return position;
    }
    long pattern = Math.min(target, FAR) * LANE_ONES;
    int from = at;
    long reached;
    // A lane keeps its top bit if its position is not below the target.
    while ((reached = ((held.lanesAt(from) | LANE_HIGHS) - pattern) & LANE_HIGHS) == 0
        && from + LANES < end) {
      from += LANES;
    }
    at = Math.min(end, from + Long.numberOfTrailingZeros(reached) / Character.SIZE);
    return next();
  }

  @Override
  public int read(int[] positions, int from, int most) {
    int count = Math.min(most, end - at);
    for (int i = 0, first = at; i < count; i++) {
      positions[from + i] = held.positionAt(first + i);
    }
    at += count;
    position = positions[from + count - 1];
    return from + count;
  }

  @Override
  public int sift(int[] starts, int count, int offset) {
    long last = (long) starts[count - 1] + offset;
    if (left() > SEARCH_COST * count || last >= FAR) {
      return searchEach(starts, count, offset);
    }
    stampUpTo((int) last);
    return keepStamped(starts, count, offset);
  }

  private int searchEach(int[] starts, int count, int offset) {
    int kept = 0;
    for (int i = 0; i < count && (long) starts[i] + offset < FAR; i++) {
      int start = starts[i];
      starts[kept] = start;
      kept += ((advance(start + offset) ^ (start + offset)) - 1) >>> 31;
    }
    return kept;
  }

  private int keepStamped(int[] starts, int count, int offset) {
    int[] stamped = stamps.table;
    int stamp = stamps.current;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int start = starts[i];
      starts[kept] = start;
      kept += ((stamped[start + offset] ^ stamp) - 1) >>> 31;
    }
    return kept;
  }

  private void stampUpTo(int last) {
    stamps.clear(last);
    int[] stamped = stamps.table;
    int stamp = stamps.current;
    // The position that a search stopped at may yet be asked about.
    stamped[position <= last ? position : 0] = stamp;
    int next = at;
    for (int found; next < end && (found = held.positionAt(next)) <= last; next++) {
      stamped[found] = stamp;
    }
    at = next;
  }
}
