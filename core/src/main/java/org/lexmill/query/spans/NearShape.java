package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import java.util.List;
import org.lexmill.postings.codec.Positions;

/**
 * Two shapes near each other, in either order. Each match of either side is joined to the match of
 * the other that follows it and ends first. Of those stretches, the ones that hold no other are
 * kept.
 */
final class NearShape extends JointShape {
  // The rarer is on the left.
  private final Shape left;
  private final Shape right;
  private final int distance;
  private final int reach;
  private final Spans lefts = new Spans();
  private final Spans rights = new Spans();

  NearShape(Shape left, Shape right, int distance) {
    super(List.of(left, right));
    this.left = required()[0];
    this.right = required()[1];
    this.distance = distance;
    reach = plus(plus(left.reach(), distance), right.reach());
  }

  @Override
  public int reach() {
    return reach;
  }

  /** A side can end one match and start another. */
  @Override
  public int matchesPerRequired() {
    return 2;
  }

  @Override
  int countDirectly(boolean firstOnly) {
    if (!(firstOnly && left instanceof TermSlot rare && right instanceof TermSlot common)) {
      return UNKNOWN;
    }
    Positions own = rare.positions();
    Positions others = common.positions();
    for (int at = own.next(); at != END; ) {
      int found = others.advance(Math.max(1, at - distance));
      // A term that is on both sides is not near itself.
      found = found == at ? others.next() : found;
      if (found == END) {
        return 0;
      } else if (found - at <= distance) {
        return 1;
      }
      at = own.advance(found - distance);
    }
    return 0;
  }

  @Override
  void find(int from, int to, Spans into) {
    into.size = 0;
    if (left instanceof Slot one && right instanceof Slot other) {
      one.load(from, plus(to, reach));
      other.load(from, plus(to, reach));
      // A word that few documents have may well be the commoner in those.
      boolean rarer = one.size <= other.size;
      joinWords(rarer ? one : other, rarer ? other : one, plus(to, reach), into);
    } else {
      left.find(from, plus(to, reach), lefts);
      right.find(from, plus(to, reach), rights);
      joinAll(into);
    }
    while (into.size > 0 && into.first(into.size - 1) >= to) {
      into.size--;
    }
  }

  /**
   * Single words need no lists of spans: a rare one can be joined only to its two neighbours, and
   * only if no other rare one lies between. Whether it is cannot be predicted, so each test is a
   * sign bit.
   */
  private void joinWords(Slot rare, Slot common, int end, Spans into) {
    rare.pad();
    common.pad();
    into.clearFor(2 * rare.size + 1);
    int[] own = rare.positions;
    int[] others = common.positions;
    int size = 0;
    for (int i = 0, j = 0, previous = 0, at; (at = own[i]) < end; i++, previous = at) {
      j = common.firstReaching(j, at);
      int before = others[Math.max(0, j - 1)];
      // A word that is on both sides has been joined already by the one before it, if that is too.
      int both = ((others[j] ^ at) - 1) >>> 31;
      into.set(size, before, at);
      size += ~((j - 1) | (distance - (at - before)) | (before - previous - both)) >>> 31;
      int after = others[j + both];
      into.set(size, at, after);
      size +=
          ~((common.size - 1 - j - both) | (distance - (after - at)) | (own[i + 1] - after)) >>> 31;
    }
    into.size = size;
  }

  private void joinAll(Spans into) {
    for (int i = 0, j = 0; i < lefts.size && j < rights.size; ) {
      if (lefts.first(i) <= rights.first(j)) {
        join(lefts, i++, rights, j, into);
      } else {
        join(rights, j++, lefts, i, into);
      }
    }
  }

  /** Joins a match of one side to the best of the other's, none of which comes before {@code j}. */
  private void join(Spans own, int i, Spans other, int j, Spans into) {
    int end = own.last(i);
    int last = END;
    for (int k = j; k < other.size; k++) {
      int start = other.first(k);
      if (start - end > distance || start >= last) {
        break;
      } else if (start > end) {
        last = Math.min(last, other.last(k));
      }
    }
    if (last != END) {
      keepShortest(own.first(i), last, into);
    }
  }

  /** Stretches come by their starts, so only those at the list's end can hold the new one. */
  private static void keepShortest(int first, int last, Spans into) {
    while (into.size > 0 && into.last(into.size - 1) >= last) {
      into.size--;
    }
    if (into.size == 0 || into.first(into.size - 1) < first) {
      into.add(first, last);
    }
  }

  @Override
  int lastStart() {
    return left.lastStart();
  }
}
