package org.lexmill.query.spans;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.Index;
import org.lexmill.postings.held.HeldLists;
import org.lexmill.postings.held.Stamps;
import org.lexmill.query.Query;

/**
 * Opens shapes on an index's posting lists for one query, whose patterns and choices share a fixed
 * amount of memory. Each is looked up in the dictionary once. Not thread-safe.
 */
public final class ListShapes {
  /** The lists that are remembered, at about 130 bytes each. */
  private static final int REMEMBERED_LISTS = 1 << 17;

  /** The places that are gathered at a time, at 8 bytes each. */
  private static final int GATHERED_PLACES = 1 << 22;

  /** With more terms than this in a slot, stepping through them side by side is the slower way. */
  private static final int SIDE_BY_SIDE = 8;

  /** The highest mean count of a term whose positions are read by whole blocks. */
  private static final int BATCHED_COUNT = 6;

  private final Index index;
  private final int shares;
  private final Map<Query, WordLists> known = new HashMap<>();
  private final Stamps stamps = new Stamps();

  public ListShapes(Index index, Query whole) {
    this.index = index;
    shares = Math.max(1, largeSlots(whole));
  }

  /** How many slots at most can have too many terms to read side by side. */
  private static int largeSlots(Query query) {
    int count = query instanceof Query.Word && !(query instanceof Query.Term) ? 1 : 0;
    for (Query child : query.children()) {
      count += largeSlots(child);
    }
    return count + (query instanceof Query.Or && query.children().size() > SIDE_BY_SIDE ? 1 : 0);
  }

  /** The lists of a word, or of an Or of words. */
  public WordLists lists(Query slot) {
    return known.computeIfAbsent(
        slot, absent -> new WordLists(index, slot, REMEMBERED_LISTS / shares));
  }

  /** A new shape for whatever {@link Shape#of} takes. */
  public Shape open(Query query) {
    Map<Shape, WordLists> single = new HashMap<>();
    List<GatheredSlot> gathered = new ArrayList<>();
    Shape shape =
        Shape.of(
            query,
            words -> {
              Slot slot = slot(lists(words));
              if (slot instanceof GatheredSlot many) {
                gathered.add(many);
              } else if (slot instanceof TermSlot) {
                single.put(slot, lists(words));
              }
              return slot;
            });
    for (Shape required : shape.required()) {
      WordLists rarest = single.get(required);
      if (rarest != null) {
        gathered.forEach(slot -> slot.guideBy(rarest::only));
        break;
      }
    }
    return shape;
  }

  /** The same, reading whichever of its required terms' lists a searcher holds. */
  public Shape open(Query query, HeldLists lists) {
    Shape shape = open(query);
    for (Shape required : shape.required()) {
      if (required instanceof TermSlot term) {
        term.useHeld(lists, stamps);
      }
    }
    return shape;
  }

  /**
   * A maker of batch matchers for a query; or null unless it is a few plain terms, each of which
   * occurs only a few times in a document, or else is held and need only be asked about starts.
   */
  public @Nullable Supplier<BatchMatcher> batches(Query query, HeldLists held) {
    List<? extends Query> words =
        query instanceof Query.Phrase phrase
                && phrase.offsets().get(phrase.terms().size() - 1) <= Query.MAX_DISTANCE
            ? phrase.terms().stream().map(Query.Term::new).toList()
            : query instanceof Query.Near ? query.children() : List.of();
    if (words.isEmpty()
        || words.size() > SIDE_BY_SIDE
        || !words.stream().allMatch(Query.Term.class::isInstance)) {
      return null;
    }
    long rarest = words.stream().mapToLong(word -> lists(word).postings()).min().orElseThrow();
    for (Query word : words) {
      WordLists term = lists(word);
      boolean sifts = query instanceof Query.Phrase && term.postings() > rarest;
      if (term.occurrences() > BATCHED_COUNT * term.postings()
          && !(sifts && held.positionsIfHeld(term.only()) != null)) {
        return null;
      }
    }
    return () -> new BatchMatcher(query, this, held);
  }

  private Slot slot(WordLists lists) {
    if (lists.terms() > SIDE_BY_SIDE) {
      return new GatheredSlot(lists, GATHERED_PLACES / shares);
    }
    List<TermSlot> terms = new ArrayList<>();
    lists.forEach(list -> terms.add(new TermSlot(list)));
    return terms.size() == 1 ? terms.get(0) : new UnionSlot(terms);
  }
}
