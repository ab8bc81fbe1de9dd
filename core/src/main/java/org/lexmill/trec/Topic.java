package org.lexmill.trec;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;
import org.lexmill.query.parser.VectorQueries;

/**
 * A numbered need for information. Its text is plain words, but see {@link
 * RunOptions#withOperators}.
 *
 * @param vector weights by token, or none. It stands for the text on an index of vectors, and on
 *     any other if the text is empty
 */
public record Topic(String id, String text, Map<String, Double> vector) {
  public Topic {
    // The order is kept, as the last digit of a sum depends on it.
    vector = vector.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(vector));
  }

  Query asQuery(Searcher searcher, boolean operators) {
    boolean weighed = text.isEmpty() || searcher.index().manifest().rules().areVectors();
    if (weighed && !vector.isEmpty()) {
      return searcher.vector(vector);
    }
    return operators && !text.isBlank() ? searcher.parse(text) : searcher.plainWords(text);
  }

  /** Whether its text has what a query would take for an operator, and prose seldom has. */
  public boolean looksLikeQuery() {
    return VectorQueries.hasOperator(text) || text.contains("NEAR/") || text.contains("*");
  }

  /** A topic that is only text. */
  public Topic(String id, String text) {
    this(id, text, Map.of());
  }
}
