package org.lexmill.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.lexmill.index.Index;
import org.lexmill.index.TermCursor;
import org.lexmill.io.BadInputException;
import org.lexmill.io.UsageException;
import org.lexmill.query.Hit;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;
import org.lexmill.testing.Oracle;
import org.lexmill.testing.PublicData;

/** Puts a text to an index, as a query and as a pattern of terms. */
final class QueryFuzzing {
  private static final Index INDEX = Index.open(PublicData.fixtures("version-1/by-terms"));

  private QueryFuzzing() {}

  /** A query is refused, or its count, its whole ranking and its best hits agree. */
  static void search(String text) {
    Searcher searcher = new Searcher(INDEX);
    try {
      Query query = searcher.parse(text);
      List<Hit> all = searcher.search(query, 1000);
      assertThat(all).hasSize(searcher.count(query));
      assertThat(searcher.search(query, 3)).isEqualTo(all.subList(0, Math.min(3, all.size())));
    } catch (BadInputException | UsageException e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }

  /** A pattern's terms come in order, unless it is a bad regular expression or too complex. */
  static void listTerms(String pattern) {
    List<String> found = new ArrayList<>();
    try {
      for (TermCursor terms = INDEX.termsMatching(pattern); terms.next(); ) {
        found.add(terms.term());
      }
    } catch (UsageException e) {
      assertThat(e.getMessage()).containsAnyOf("regular expression", "too complex");
    }
    assertThat(found).isSortedAccordingTo(Oracle.BYTE_ORDER).doesNotHaveDuplicates();
  }
}
