package org.lexmill.concord;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import org.lexmill.index.Index;
import org.lexmill.index.terms.IndexTerms;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.sort.Merger;
import org.lexmill.io.system.Cancellation;
import org.lexmill.postings.PostingCursor;
import org.lexmill.query.Query;
import org.lexmill.query.spans.Leaf;
import org.lexmill.query.spans.QueryLeaves;
import org.lexmill.query.spans.WordLists;

/**
 * How often some words and patterns occur in each of some ascending documents. A pattern may fit
 * any number of terms, so their lists are added up one after another, for a window of documents.
 */
final class WordSums implements IntToLongFunction {
  private static final int WINDOW = 1 << 20;

  private final Index index;
  private final QueryLeaves words;
  private final int[] sums;
  private int from;
  private int to;

  /** Every leaf must be a word or a pattern that names no part. */
  WordSums(Index index, QueryLeaves words) {
    this.index = index;
    this.words = words;
    sums = new int[Math.min(WINDOW, index.manifest().documents())];
  }

  @Override
  public long applyAsLong(int document) {
    if (document >= to) {
      from = document;
      to = (int) Math.min(PostingCursor.END, (long) from + sums.length);
      fill();
    }
    return sums[document - from];
  }

  private void fill() {
    Arrays.fill(sums, 0);
    Map<IndexTerms, IntPredicate> conditions = new LinkedHashMap<>();
    for (Leaf leaf : words.all()) {
      conditions.put(WordLists.termsOf(index, (Query.Word) leaf.query()), words.conditionOf(leaf));
    }
    Merger<IndexTerms> terms = new Merger<>(List.copyOf(conditions.keySet()));
    ByteWriter term = new ByteWriter();
    for (boolean more = terms.next(); more; ) {
      Cancellation.check();
      terms.copyKey(term);
      PostingCursor list = terms.source().postings();
      // A term that fits several patterns counts once, wherever any of them does.
      Set<IntPredicate> any = new HashSet<>();
      do {
        any.add(conditions.get(terms.source()));
        more = terms.next();
      } while (more && terms.keyEquals(term));
      add(list, QueryLeaves.anyOf(any));
    }
  }

  private void add(PostingCursor list, IntPredicate condition) {
    for (int document = list.advance(from); document < to; document = list.next()) {
      sums[document - from] += condition.test(document) ? list.count() : 0;
    }
  }
}
