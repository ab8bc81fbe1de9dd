package org.lexmill.query.cursors;

import static org.lexmill.postings.PostingCursor.END;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lexmill.index.Index;
import org.lexmill.index.terms.IndexTerms;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.query.Query;
import org.lexmill.query.spans.Leaf;
import org.lexmill.query.spans.LeafMatcher;
import org.lexmill.query.spans.ListShapes;
import org.lexmill.query.spans.TermSlot;
import org.lexmill.query.spans.WordLists;

/**
 * Opens the cursors of a query's words, patterns, phrases and NEAR pairs, and gives each its idf.
 */
final class LeafCursors {
  /** The documents that a query's patterns hold counts for at a time, between them. */
  private static final int PATTERN_DOCUMENTS = 1 << 22;

  /** What some terms are scored by: the documents of the commonest, and all their occurrences. */
  private record Counts(int documents, long occurrences) {
    Counts plus(Counts other) {
      return new Counts(Math.max(documents, other.documents), occurrences + other.occurrences);
    }
  }

  private final Index index;
  private final QueryContext context;
  private final ListShapes shapes;
  private final int patternSpan;
  private final Map<Leaf, Counts> countsInParts = new HashMap<>();

  LeafCursors(Index index, QueryContext context, Query whole, int patterns) {
    this.index = index;
    this.context = context;
    shapes = new ListShapes(index, whole);
    patternSpan = Integer.highestOneBit(PATTERN_DOCUMENTS / Math.max(1, patterns));
  }

  Cursor open(Query query, Scope scope) {
    if (query instanceof Query.Phrase phrase && phrase.terms().size() == 1) {
      return open(new Query.Term(phrase.terms().get(0)), scope);
    }
    Scope own = query instanceof Query.Term term ? scope.times(term.weight()) : scope;
    if (scope.part() == null && query instanceof Query.Term term) {
      BlockCursor blocks = IndexTerms.blocksOf(index, term.term());
      return blocks == null ? nothing() : new SingleTermCursor(context, blocks, own.weight());
    } else if (scope.part() == null && query instanceof Query.Word) {
      WordLists lists = shapes.lists(query);
      return lists.terms() == 0
          ? nothing()
          : lists.terms() == 1
              ? new SingleTermCursor(context, lists.only(), own.weight())
              : new PatternCursor(context, lists, scorer(query, own), patternSpan);
    }
    LeafMatcher matcher =
        LeafMatcher.onLists(index, new Leaf(query, scope.part()), shapes.open(query, context.held));
    return matcher.shape().documents() == 0
        ? nothing()
        : new SpanCursor(
            context,
            matcher,
            scorer(query, own),
            scope.part() == null,
            matcher.isUnconfined() ? shapes.batches(query, context.held) : null);
  }

  private Cursor nothing() {
    return new OrCursor(context, List.of());
  }

  /** The sum of the scorers of a phrase's slots, or of a NEAR's sides. */
  private TermScorer scorer(Query query, Scope scope) {
    if (query instanceof Query.Word || query instanceof Query.Or) {
      Counts counts = counts(query, scope);
      return scope.scorer().term(scope.weight(), counts.documents, counts.occurrences);
    }
    List<? extends Query> parts = partsOf(query);
    TermScorer sum = scorer(parts.get(0), scope);
    for (Query part : parts.subList(1, parts.size())) {
      sum = sum.plus(scorer(part, scope));
    }
    return sum;
  }

  private static List<? extends Query> partsOf(Query query) {
    return query instanceof Query.Phrase phrase
        ? phrase.terms().stream().map(Query.Term::new).toList()
        : query.children();
  }

  /** Among choices, a phrase counts as its rarest word. */
  private Counts counts(Query query, Scope scope) {
    if (query instanceof Query.Word) {
      WordLists lists = shapes.lists(query);
      return scope.part() == null
          ? new Counts(lists.commonest(), lists.occurrences())
          : countsInParts.computeIfAbsent(new Leaf(query, scope.part()), this::countInPart);
    }
    return partsOf(query).stream()
        .map(part -> counts(part, scope))
        .reduce(
            query instanceof Query.Or ? Counts::plus : (a, b) -> b.documents < a.documents ? b : a)
        .orElse(new Counts(0, 0));
  }

  /** The dictionary counts the whole text, so a part's counts take a pass over the positions. */
  private Counts countInPart(Leaf leaf) {
    Counts[] sum = {new Counts(0, 0)};
    shapes
        .lists(leaf.query())
        .forEach(
            list -> {
              LeafMatcher term = LeafMatcher.onLists(index, leaf, new TermSlot(list));
              sum[0] = sum[0].plus(countMatches(term));
            });
    return sum[0];
  }

  private Counts countMatches(LeafMatcher term) {
    int documents = 0;
    long occurrences = 0;
    for (int at = term.shape().advance(0); at != END; at = term.shape().advance(at + 1)) {
      int count = context.live.isLive(at) ? term.count(at) : 0;
      documents += Integer.signum(count);
      occurrences += count;
    }
    return new Counts(documents, occurrences);
  }
}
