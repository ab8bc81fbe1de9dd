package org.lexmill.concord;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.io.Setting;
import org.lexmill.io.UsageException;
import org.lexmill.postings.Detail;
import org.lexmill.postings.PostingCursor;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;
import org.lexmill.query.parser.QuerySurvey;
import org.lexmill.query.spans.Leaf;
import org.lexmill.query.spans.ListMatches;
import org.lexmill.query.spans.WordLists;

/**
 * How many lines of a {@link Concordance} each document has, read from the least that can tell: the
 * lists' counts for single words and patterns, their positions for the rest, or else the text.
 */
public final class MatchCounts {
  /** Past so many terms it is quicker to sum whole lists than to ask each about every document. */
  private static final int MAX_CURSORS = 8;

  private final Index index;
  private final Patterns patterns;

  MatchCounts(Index index, Patterns patterns) {
    this.index = index;
    this.patterns = patterns;
  }

  /** Refuses an index that has neither counts nor text with a {@link UsageException}. */
  public static MatchCounts of(Searcher searcher, Query query) {
    Index index = searcher.index();
    MatchCounts counts = new MatchCounts(index, new Patterns(index, query));
    if (counts.needText() && !index.manifest().storesText()) {
      if (counts.mixesLayers()) {
        QuerySurvey.needPositions(index.manifest().detail(), "a count of several layers at once");
      }
      throw new UsageException(
          "the index keeps neither counts nor text, so it cannot count occurrences: rebuild it with "
              + Setting.POSTINGS.to("counts"));
    }
    return counts;
  }

  boolean needText() {
    Detail detail = index.manifest().detail();
    return detail == Detail.DOCS ? patterns.count() > 0 : detail == Detail.FREQS && mixesLayers();
  }

  /** One token may be in the lists of several layers, so their counts cannot be added up. */
  private boolean mixesLayers() {
    return patterns.leaves().stream()
            .map(leaf -> WordLists.layerOf(leaf.query()))
            .distinct()
            .count()
        > 1;
  }

  /** A new counter for one thread. It takes documents that satisfy the query, in rising order. */
  public IntToLongFunction counter() {
    Set<String> terms = patterns.onlyTerms();
    if (needText()) {
      return inText();
    } else if (terms != null && terms.size() <= MAX_CURSORS) {
      List<PostingCursor> lists =
          terms.stream().map(index::postings).filter(Objects::nonNull).toList();
      return document -> sum(document, lists);
    } else if (patterns.leaves().stream().allMatch(MatchCounts::isWord) && !mixesLayers()) {
      return new WordSums(index, patterns.whole());
    }
    return new ListMatches(index, patterns.whole())::count;
  }

  private static boolean isWord(Leaf leaf) {
    return leaf.part() == null && leaf.query() instanceof Query.Word;
  }

  private static long sum(int document, List<PostingCursor> lists) {
    long lines = 0;
    for (PostingCursor list : lists) {
      lines += list.advance(document) == document ? list.count() : 0;
    }
    return lines;
  }

  private IntToLongFunction inText() {
    DocumentReader reader = index.documents();
    MatchFinder finder = new MatchFinder(patterns, index);
    return document -> {
      long[] lines = {0};
      finder.find(document, reader.utf8(document), match -> ++lines[0] > 0);
      return lines[0];
    };
  }
}
