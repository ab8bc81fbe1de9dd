package org.lexmill.query.spans;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.Index;
import org.lexmill.query.Query;

/**
 * A leaf's matches: those of its shape that lie inside one part of the document, and inside the
 * right one. Documents go by place. Not thread-safe.
 */
public final class LeafMatcher {
  private static final int FEW_MATCHES = 8;
  private static final int FIRST_WINDOW = 128;

  private final Shape shape;
  private final int reach;
  private final @Nullable Parts parts;
  private final @Nullable LastWords lastWords;
  private final Spans found = new Spans();

  private LeafMatcher(Index index, Leaf leaf, Shape shape, @Nullable LastWords lastWords) {
    this.shape = shape;
    reach = shape.reach();
    parts = leaf.part() == null && reach == 0 ? null : Parts.of(index, leaf.part());
    this.lastWords = lastWords;
  }

  /** Reads posting lists. */
  public static LeafMatcher onLists(Index index, Leaf leaf, Shape shape) {
    return new LeafMatcher(index, leaf, shape, leaf.endsOpen() ? new LastWords(index) : null);
  }

  /** Reads slots that a scan fills. The caller must drop the matches that pass the text's end. */
  public static LeafMatcher onText(Index index, Leaf leaf, Function<Query, Slot> slots) {
    return new LeafMatcher(index, leaf, Shape.of(leaf.query(), slots), null);
  }

  /** Whether every match of the shape counts. */
  public boolean isUnconfined() {
    return parts == null && lastWords == null;
  }

  public Shape shape() {
    return shape;
  }

  /**
   * The matches that start in a window of the document that the shape is at, until the next call.
   */
  public Spans find(int document, int from, int to) {
    shape.find(from, to, found);
    if (found.size > 0 && (parts != null || lastWords != null)) {
      int kept = 0;
      for (int i = 0; i < found.size; i++) {
        if (allows(document, found.first(i), found.last(i))) {
          found.set(kept++, found.first(i), found.last(i));
        }
      }
      found.size = kept;
    }
    return found;
  }

  private boolean allows(int document, int first, int last) {
    return (parts == null || parts.allows(document, first, last))
        && (lastWords == null || lastWords.reaches(document, last));
  }

  /**
   * Whether the document that the shape is at has a match, after which they cannot be counted. The
   * windows start short, as where there are many matches, one comes early.
   */
  public boolean any(int document) {
    int known = isUnconfined() ? shape.countDirectly(true) : Shape.UNKNOWN;
    if (known != Shape.UNKNOWN) {
      return known > 0;
    }
    int length = shape.mostMatches() > FEW_MATCHES ? FIRST_WINDOW : Integer.MAX_VALUE;
    for (int from = 1, to; ; from = to, length = Shape.plus(length, length)) {
      to = Math.min(Shape.plus(from, length), Shape.windowEnd(from, reach));
      if (find(document, from, to).size > 0) {
        return true;
      } else if (to == Integer.MAX_VALUE || shape.lastStart() < to) {
        return false;
      }
    }
  }

  /** Counts the matches in the document that the shape is at. */
  public int count(int document) {
    int known = isUnconfined() ? shape.countDirectly(false) : Shape.UNKNOWN;
    return known != Shape.UNKNOWN ? known : countInWindows(document);
  }

  private int countInWindows(int document) {
    int count = 0;
    for (int from = 1, to; ; from = to) {
      to = Shape.windowEnd(from, reach);
      count += find(document, from, to).size;
      if (to == Integer.MAX_VALUE || shape.lastStart() < to) {
        return count;
      }
    }
  }
}
