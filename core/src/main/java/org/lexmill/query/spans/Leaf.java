package org.lexmill.query.spans;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexmill.query.Query;

/**
 * A word, pattern, phrase or NEAR pair of a query: something that has places in a text.
 *
 * @param part the named part that it must lie in, or null for any one
 */
public record Leaf(Query query, @Nullable String part) {
  public static boolean isLeaf(Query query) {
    return query instanceof Query.Word
        || query instanceof Query.Phrase
        || query instanceof Query.Sequence
        || query instanceof Query.Near;
  }

  /** Leaves with the same matches, in which all the single words of a part are one Or. */
  public static List<Leaf> withWordsJoined(List<Leaf> leaves) {
    List<Leaf> joined = new ArrayList<>();
    Map<Optional<String>, List<Query>> words = new LinkedHashMap<>();
    for (Leaf leaf : leaves) {
      if (leaf.query instanceof Query.Word) {
        words
            .computeIfAbsent(Optional.ofNullable(leaf.part), key -> new ArrayList<>())
            .add(leaf.query);
      } else {
        joined.add(leaf);
      }
    }
    words.forEach((part, some) -> joined.add(new Leaf(new Query.Or(some), part.orElse(null))));
    return joined;
  }

  /** Whether a match may end with any word, which no posting list then shows to be there. */
  public boolean endsOpen() {
    return endsOpen(query);
  }

  private static boolean endsOpen(Query query) {
    return query instanceof Query.Sequence phrase
        ? phrase.offsets().get(phrase.offsets().size() - 1) < phrase.length() - 1
        : query.children().stream().anyMatch(Leaf::endsOpen);
  }
}
