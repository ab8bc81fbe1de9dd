package org.lexmill.query.spans;

import static org.lexmill.postings.PostingCursor.END;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.lexmill.index.Index;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.index.terms.TermDictionary;
import org.lexmill.query.Query;

/** The matches of all a query's leaves in one document after another, from the posting lists. */
public final class ListMatches {
  private record Matcher(LeafMatcher leaf, IntPredicate condition) {}

  private final List<Matcher> matchers = new ArrayList<>();
  private final LiveDocuments live;
  private final int reach;
  private final Spans found = new Spans();

  // The document's number, and its place in the lists.
  private int document;
  private int place;

  /** Where the next window starts, or {@code END} if no match does. */
  private int from = END;

  public ListMatches(Index index, QueryLeaves leaves) {
    live = TermDictionary.of(index).live();
    Map<IntPredicate, List<Leaf>> alike = new LinkedHashMap<>();
    for (Leaf leaf : leaves.all()) {
      alike.computeIfAbsent(leaves.conditionOf(leaf), absent -> new ArrayList<>()).add(leaf);
    }
    alike.replaceAll((condition, some) -> Leaf.withWordsJoined(some));
    Query whole =
        new Query.And(alike.values().stream().flatMap(List::stream).map(Leaf::query).toList());
    ListShapes shapes = new ListShapes(index, whole);
    alike.forEach(
        (condition, some) -> {
          for (Leaf leaf : some) {
            Shape shape = shapes.open(leaf.query());
            matchers.add(new Matcher(LeafMatcher.onLists(index, leaf, shape), condition));
          }
        });
    reach = matchers.stream().mapToInt(each -> each.leaf.shape().reach()).max().orElse(0);
  }

  /** Stands before the first window of a later document that satisfies the query. */
  public void start(int number) {
    document = number;
    place = live.place(number);
    from = 1;
  }

  /** How many matches a later document has. */
  public long count(int number) {
    start(number);
    long count = 0;
    while (next().size > 0) {
      count += found.size;
    }
    return count;
  }

  /** The document's next matches in order, each stretch once. Empty when there are no more. */
  public Spans next() {
    found.size = 0;
    while (found.size == 0 && from != END) {
      int to = Shape.windowEnd(from, reach);
      int lastStart = 0;
      for (Matcher matcher : matchers) {
        LeafMatcher leaf = matcher.leaf;
        if (matcher.condition.test(document) && leaf.shape().advance(place) == place) {
          found.merge(leaf.find(place, from, to));
          lastStart = Math.max(lastStart, leaf.shape().lastStart());
        }
      }
      from = lastStart < to ? END : to;
    }
    return found;
  }
}
