package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lexmill.postings.codec.Positions;

/**
 * Slots at fixed distances. A rare one proposes starts, and each of the others strikes some out.
 */
final class PhraseShape extends JointShape {
  /** With more starts to try than this, lists of them are quicker than leaps. */
  private static final int FEW_STARTS = 4;

  // The starts that are sifted at a time, and the first of them where one match is enough.
  private static final int MOST_STARTS = 128;
  private static final int FIRST_STARTS = 8;

  // Rarest first.
  private final Slot[] slots;
  private final int[] offsets;

  /** Those of the slots that are single terms. */
  private final TermSlot[] terms;

  private final int length;

  /** Whether a window may start before the last one ends, as those of a side of NEAR do. */
  private final boolean overlapping;

  private int[] starts = new int[MOST_STARTS];

  PhraseShape(List<Slot> inOrder, List<Integer> distances, int length, boolean overlapping) {
    super(inOrder);
    List<Integer> order =
        IntStream.range(0, inOrder.size())
            .boxed()
            .sorted(Comparator.comparing(inOrder::get, RAREST_FIRST))
            .toList();
    slots = order.stream().map(inOrder::get).toArray(Slot[]::new);
    offsets = order.stream().mapToInt(distances::get).toArray();
    terms = Arrays.stream(slots).filter(TermSlot.class::isInstance).toArray(TermSlot[]::new);
    this.length = length;
    this.overlapping = overlapping;
  }

  @Override
  public int reach() {
    return length - 1;
  }

  @Override
  void find(int from, int to, Spans into) {
    int end = plus(to, length);
    slots[0].load(from, end);
    int count = propose(slots[0], from, to);
    for (int i = 1; i < slots.length && count > 0; i++) {
      if (overlapping) {
        slots[i].load(from, end);
        count = slots[i].keepFollowed(starts, count, offsets[i]);
      } else {
        count = slots[i].sift(starts, count, offsets[i]);
      }
    }
    into.size = 0;
    for (int i = 0; i < count; i++) {
      into.add(starts[i], plus(starts[i], length - 1));
    }
  }

  @Override
  int countDirectly(boolean firstOnly) {
    if (terms.length < slots.length) {
      return UNKNOWN;
    }
    if (terms[0].mostMatches() > FEW_STARTS) {
      return countBySifting(firstOnly);
    }
    Positions lead = terms[0].positions();
    int count = 0;
    for (int at = lead.next(); at != END; ) {
      int ahead = at > offsets[0] ? lag(at - offsets[0]) : 1;
      if (ahead == 0 && firstOnly) {
        return 1;
      }
      count += ahead == 0 ? 1 : 0;
      at =
          ahead == END || lead.left() == 0
              ? END
              : ahead > 1 ? lead.advance(plus(at, ahead)) : lead.next();
    }
    return count;
  }

  /** The term that this document has least often proposes the starts. */
  private int countBySifting(boolean firstOnly) {
    int lead = 0;
    for (int i = 1; i < terms.length; i++) {
      lead = terms[i].mostMatches() < terms[lead].mostMatches() ? i : lead;
    }
    int count = 0;
    Positions reader = terms[lead].positions();
    int most = firstOnly ? FIRST_STARTS : MOST_STARTS;
    while (reader.left() > 0 && !(firstOnly && count > 0)) {
      count += siftByOthers(lead, reader.read(starts, 0, most));
      most = Math.min(MOST_STARTS, 4 * most);
    }
    return count;
  }

  /** Counts those of some positions of one term that have all the others in place. */
  private int siftByOthers(int lead, int positions) {
    int size = positions;
    // A phrase cannot start before the document does.
    while (size > 0 && starts[0] <= offsets[lead]) {
      System.arraycopy(starts, 1, starts, 0, --size);
    }
    for (int i = 0; i < terms.length && size > 0; i++) {
      if (i != lead) {
        size = terms[i].positions().sift(starts, size, offsets[i] - offsets[lead]);
      }
    }
    return size;
  }

  /** 0 if the other terms are all in place for a start; or else how far it must move, or END. */
  private int lag(int start) {
    for (int i = 1; i < terms.length; i++) {
      int wanted = plus(start, offsets[i]);
      int found = terms[i].positions().advance(wanted);
      if (found != wanted || found == END) {
        return found == END ? END : found - wanted;
      }
    }
    return 0;
  }

  private int propose(Slot lead, int from, int to) {
    if (starts.length < lead.size) {
      starts = new int[lead.positions.length];
    }
    int count = 0;
    for (int i = 0, start; i < lead.size && (start = lead.positions[i] - offsets[0]) < to; i++) {
      starts[count] = start;
      count += start >= from ? 1 : 0;
    }
    return count;
  }

  @Override
  int lastStart() {
    return slots[0].lastStart();
  }
}
