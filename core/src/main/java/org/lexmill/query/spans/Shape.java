package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lexmill.query.Query;

/**
 * Finds the matches of a word, a phrase or a NEAR pair: first the documents that have all that it
 * needs, then the positions in one of them. Positions are taken a window at a time, so memory does
 * not follow a document's length. Not thread-safe.
 */
public abstract class Shape {
  static final int UNKNOWN = -1;

  /** The positions in a usual window. */
  private static final int WINDOW = 1 << 12;

  /**
   * The shape of a query that {@link Query.Near} takes as a side, or of a Near itself.
   *
   * @param slots opens a new slot for a {@link Query.Word}, or for an Or of them
   */
  public static Shape of(Query query, Function<Query, Slot> slots) {
    if (query instanceof Query.Near near) {
      return new NearShape(
          of(near.left(), slots, true), of(near.right(), slots, true), near.distance());
    }
    return of(query, slots, false);
  }

  private static Shape of(Query query, Function<Query, Slot> slots, boolean side) {
    if (query instanceof Query.Sequence sequence) {
      List<Slot> filled = sequence.slots().stream().map(slots).toList();
      return new PhraseShape(filled, sequence.offsets(), sequence.length(), side);
    } else if (query instanceof Query.Phrase phrase) {
      List<Slot> filled = new ArrayList<>();
      phrase.terms().forEach(term -> filled.add(slots.apply(new Query.Term(term))));
      return new PhraseShape(
          filled, phrase.offsets(), phrase.offsets().get(filled.size() - 1) + 1, side);
    } else if (query.children().stream().allMatch(Query.Word.class::isInstance)) {
      return slots.apply(query);
    }
    return new EitherShape(query.children().stream().map(each -> of(each, slots, side)).toList());
  }

  /** The most documents that can match. */
  public abstract long documents();

  /** The most positions from a match's first to its last. */
  public abstract int reach();

  /**
   * Moves to the first document from a target on that may match, unless it is there or further
   * already. Returns where it is, or {@code END}.
   */
  public abstract int advance(int target);

  /** A number that the matches in the document do not exceed, told without positions. */
  public abstract int mostMatches();

  /** The shapes that a document must all have, rarest first. Advancing each advances this one. */
  public Shape[] required() {
    return new Shape[] {this};
  }

  /** How many matches there can be for each of any {@link #required} shape's. */
  public int matchesPerRequired() {
    return 1;
  }

  /**
   * Replaces a list's content with the matches that start in a window of the document, in order.
   * Windows ascend, and only those of a side of NEAR overlap.
   */
  abstract void find(int from, int to, Spans into);

  /**
   * A shortcut in place of {@link #find} for plain terms: counts the document's matches, or only
   * the first, without listing them. Gives {@link #UNKNOWN} where it has not tried.
   */
  int countDirectly(boolean firstOnly) {
    return UNKNOWN;
  }

  /** After {@link #find}, a position after which no match of the document starts. */
  abstract int lastStart();

  /** The end of the window that starts at a position. */
  static int windowEnd(int from, int reach) {
    return plus(from, Math.max(WINDOW, reach));
  }

  /** A sum that stops at {@code END}. */
  static int plus(int position, int distance) {
    return (int) Math.min(END, (long) position + distance);
  }
}
