package org.lexmill.concord;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.Index;
import org.lexmill.index.terms.IndexTerms;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.bytes.KeyList;
import org.lexmill.query.Query;
import org.lexmill.query.spans.Leaf;
import org.lexmill.query.spans.QueryLeaves;
import org.lexmill.query.spans.WordLists;

/** What a query looks for in a text: its leaves, and which terms their patterns fit. Immutable. */
final class Patterns {
  /** Tests a term's UTF-8. */
  interface Test {
    boolean fits(byte[] term, int from, int to);
  }

  private final QueryLeaves whole;
  private final List<Leaf> leaves;
  private final Map<Query, Test> tests = new HashMap<>();

  Patterns(Index index, Query query) {
    whole = new QueryLeaves(index, query);
    leaves = whole.all();
    leaves.forEach(leaf -> addTests(index, leaf.query()));
  }

  private void addTests(Index index, Query query) {
    if (query instanceof Query.Word word && !(word instanceof Query.Term)) {
      tests.computeIfAbsent(word, absent -> test(index, word));
    }
    query.children().forEach(child -> addTests(index, child));
  }

  private static Test test(Index index, Query.Word word) {
    if (word instanceof Query.Tag tag) {
      return WordLists.patternOf(index, tag)::matches;
    } else if (WordLists.comparesTerms(index, word)) {
      return WordLists.patternOf(word)::matches;
    }
    // A stem matches through any word of the collection, and not only where the text has that word.
    KeyList stems = new KeyList();
    for (IndexTerms terms = WordLists.termsOf(index, word); terms.next(); ) {
      stems.add(terms.array(), terms.from(), terms.to());
    }
    return (term, from, to) -> holds(stems, term, from, to);
  }

  private static boolean holds(KeyList sorted, byte[] term, int from, int to) {
    for (int low = 0, high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      int order =
          Bytes.compare(sorted.array(), sorted.from(middle), sorted.to(middle), term, from, to);
      if (order == 0) {
        return true;
      }
      low = order < 0 ? middle + 1 : low;
      high = order < 0 ? high : middle;
    }
    return false;
  }

  List<Leaf> leaves() {
    return leaves;
  }

  /** The same, with where each counts. */
  QueryLeaves whole() {
    return whole;
  }

  int count() {
    return leaves.size();
  }

  /** The test of each pattern. */
  Map<Query, Test> tests() {
    return tests;
  }

  /** The terms, if there is nothing else and they always count; or else null. */
  @Nullable Set<String> onlyTerms() {
    return whole.alwaysCount()
            && leaves.stream()
                .allMatch(leaf -> leaf.part() == null && leaf.query() instanceof Query.Term)
        ? leaves.stream()
            .map(leaf -> ((Query.Term) leaf.query()).term())
            .collect(Collectors.toSet())
        : null;
  }
}
