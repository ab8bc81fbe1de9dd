package org.lexmill.query;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.Index;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.index.terms.TermDictionary;
import org.lexmill.query.spans.ListMatches;
import org.lexmill.query.spans.Parts;
import org.lexmill.query.spans.QueryLeaves;
import org.lexmill.query.spans.Spans;

/**
 * Steps through the places where a query matches, by document, then first position, then last. They
 * are the lines of its concordance, but are read from the posting lists alone: each stretch where a
 * word, pattern, phrase or NEAR pair stands through which a document satisfies the query. It starts
 * before the first. Not thread-safe.
 *
 * <pre>{@code
 * for (Occurrences found = searcher.occurrences(query); found.next(); ) {
 *   System.out.println(found.document() + " " + found.first() + " " + found.last());
 * }
 * }</pre>
 */
public final class Occurrences {
  private final BitSet documents;
  private final LiveDocuments live;
  private final ListMatches matches;
  private final @Nullable Parts parts;
  private Spans spans = new Spans();
  private int span;
  private int document = -1;
  private int place = -1;

  Occurrences(Index index, Query query, BitSet documents) {
    this.documents = documents;
    live = TermDictionary.of(index).live();
    matches = new ListMatches(index, new QueryLeaves(index, query));
    parts = Parts.of(index, null);
  }

  /** Moves to the next match, or returns false if there is none. */
  public boolean next() {
    if (++span < spans.size()) {
      return true;
    }
    span = 0;
    for (spans = matches.next(); spans.size() == 0; spans = matches.next()) {
      int following = documents.nextSetBit(document + 1);
      if (following < 0) {
        return false;
      }
      document = following;
      place = live.place(document);
      matches.start(document);
    }
    return true;
  }

  /** The number of the match's document. */
  public int document() {
    return document;
  }

  /** The position of the match's first word, from 1. */
  public int first() {
    return spans.first(span);
  }

  /** The position of its last word. */
  public int last() {
    return spans.last(span);
  }

  /** The first position of the named part that holds the match, which is 1 if there is only one. */
  public int partFirst() {
    return parts == null ? 1 : parts.first(place, first());
  }

  /** The last position of that part. For a document's last part, it may lie past the last word. */
  public int partLast() {
    return parts == null ? Integer.MAX_VALUE - 1 : parts.last(place, first());
  }
}
