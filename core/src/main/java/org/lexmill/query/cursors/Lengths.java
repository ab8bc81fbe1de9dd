package org.lexmill.query.cursors;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.records.Fields;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.index.documents.DocumentFileInfo;
import org.lexmill.index.fields.FieldReader;
import org.lexmill.index.fields.PartCursor;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.index.manifest.StoredManifest;
import org.lexmill.index.terms.TermDictionary;

/**
 * The documents' lengths by place, decoded a page at a time as queries need them. A deleted
 * document's is 0. Thread-safe.
 *
 * <p>Scoring waits on this look-up more than on anything else, so for the first 16 million
 * documents it is one load from one array. Later documents, and very long ones, share a cache of
 * pages. The two take at most 48 MB.
 */
public final class Lengths {
  private static final int PAGE_SHIFT = 10;
  private static final int PAGE_DOCUMENTS = 1 << PAGE_SHIFT;
  private static final int MAX_DIRECT = 1 << 24;
  private static final int MAX_SLOTS = 1 << 12;

  /** Its fields are final, so a thread that sees a page sees it filled, without a lock. */
  private static final class Page {
    final int number;
    final int[] lengths;

    Page(int number, int[] lengths) {
      this.number = number;
      this.lengths = lengths;
    }
  }

  private final int documents;
  private final Supplier<IntUnaryOperator> readers;

  /** A length plus one, or 0 if it is unread or too large. Threads that race write the same. */
  private final char[] direct;

  private final @Nullable Page[] slots = new Page[MAX_SLOTS];
  private final Map<String, Lengths> parts = new ConcurrentHashMap<>();
  private volatile int withWords = -1;
  private volatile DirichletScorer.@Nullable Losses losses;

  public Lengths(Index index) {
    this(index, TermDictionary.of(index).live());
  }

  private Lengths(Index index, LiveDocuments live) {
    this(
        live.places(),
        () -> {
          DocumentReader reader = index.documents();
          return place -> live.isLive(place) ? reader.length(live.number(place)) : 0;
        });
    int empty = 0;
    for (DocumentFileInfo file : StoredManifest.of(index).documentFiles()) {
      empty += file.empty();
    }
    // The manifest does not say whether the deleted documents are among the empty ones.
    if (empty == 0 || (empty > 0 && !live.hasDeletions())) {
      withWords = live.count() - empty;
    }
  }

  /** Takes the lengths from readers, each of which is asked about a page of documents in order. */
  Lengths(int documents, Supplier<IntUnaryOperator> readers) {
    this.documents = documents;
    this.readers = readers;
    direct = new char[Math.min(documents, MAX_DIRECT)];
  }

  /** The lengths of one named part of the documents, which are kept from query to query. */
  Lengths ofPart(FieldReader fields, String name) {
    return parts.computeIfAbsent(
        Fields.key(name),
        key ->
            new Lengths(
                documents,
                () -> {
                  PartCursor extents = Objects.requireNonNull(fields.partCursor());
                  return place -> {
                    extents.advance(place);
                    return of(place) == 0 ? 0 : extents.length(key, of(place));
                  };
                }));
  }

  int of(int document) {
    int known = document < direct.length ? direct[document] : 0;
    return known != 0 ? known - 1 : fromPage(document);
  }

  /**
   * Gives the lengths of some ascending documents, at the same indexes. The usual loop only loads,
   * so that its cache misses overlap.
   */
  void ofAll(int[] some, int from, int to, long[] into) {
    boolean within = from < to && some[to - 1] < direct.length;
    if (!within || readDirect(some, from, to, into) < 0) {
      for (int i = from; i < to; i++) {
        into[i] = within && into[i] >= 0 ? into[i] : of(some[i]);
      }
    }
  }

  /** The result is negative if any length is unread or too large. */
  private int readDirect(int[] some, int from, int to, long[] into) {
    char[] known = direct;
    int all = 0;
    for (int i = from; i < to; i++) {
      int length = known[some[i]] - 1;
      into[i] = length;
      all |= length;
    }
    return all;
  }

  private int fromPage(int document) {
    int number = document >>> PAGE_SHIFT;
    Page page = slots[number & (MAX_SLOTS - 1)];
    if (page == null || page.number != number) {
      page = load(number);
    }
    return page.lengths[document & (PAGE_DOCUMENTS - 1)];
  }

  private Page load(int number) {
    int first = number << PAGE_SHIFT;
    int[] lengths = new int[Math.min(PAGE_DOCUMENTS, documents - first)];
    IntUnaryOperator reader = readers.get();
    boolean needed = false;
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = reader.applyAsInt(first + i);
      if (first < direct.length && lengths[i] < Character.MAX_VALUE) {
        direct[first + i] = (char) (lengths[i] + 1);
      } else {
        needed = true;
      }
    }
    Page page = new Page(number, lengths);
    if (needed) {
      slots[number & (MAX_SLOTS - 1)] = page;
    }
    return page;
  }

  /** How many of the documents have words. Unless the manifest tells, all the lengths are read. */
  int withWords() {
    if (withWords < 0) {
      IntUnaryOperator reader = readers.get();
      int found = 0;
      for (int document = 0; document < documents; document++) {
        found += Integer.signum(reader.applyAsInt(document));
      }
      withWords = found;
    }
    return withWords;
  }

  /** Those of the last mu are kept from query to query. */
  DirichletScorer.Losses losses(double mu) {
    DirichletScorer.Losses kept = losses;
    if (kept == null || kept.mu != mu) {
      kept = new DirichletScorer.Losses(mu);
      losses = kept;
    }
    return kept;
  }
}
