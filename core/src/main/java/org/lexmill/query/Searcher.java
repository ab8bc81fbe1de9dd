package org.lexmill.query;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.lexmill.corpus.records.Fields;
import org.lexmill.exchange.Resources;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.index.IndexFields;
import org.lexmill.index.TermCursor;
import org.lexmill.index.fields.FieldReader;
import org.lexmill.index.terms.IndexTerms;
import org.lexmill.index.terms.TermDictionary;
import org.lexmill.io.UsageException;
import org.lexmill.io.spill.Scratch;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.held.HeldLists;
import org.lexmill.query.cursors.Lengths;
import org.lexmill.query.cursors.Matches;
import org.lexmill.query.cursors.QueryPlan;
import org.lexmill.query.parser.FieldNames;
import org.lexmill.query.parser.FilterDoubts;
import org.lexmill.query.parser.QueryParser;
import org.lexmill.query.parser.QuerySurvey;
import org.lexmill.query.parser.VectorQueries;
import org.lexmill.query.ranking.HitSorter;
import org.lexmill.query.ranking.Ranker;
import org.lexmill.query.spans.WordLists;
import org.lexmill.words.Layer;

/**
 * Answers queries from an index. Any number of threads may share one, and should: it keeps the
 * documents' lengths once it has read them, and the lists of common words that queries repeat.
 *
 * <pre>{@code
 * Searcher searcher = new Searcher(Index.open(folder));
 * for (Hit hit : searcher.search(searcher.parse("\"standing army\" AND milit*"), 10)) { ... }
 * }</pre>
 *
 * <p>A query that is malformed, is past a limit in {@link Query} or needs what the index lacks gets
 * a {@link UsageException}.
 */
public final class Searcher {
  private final Index index;
  private final Lengths lengths;
  private final HeldLists held;

  public Searcher(Index index) {
    this.index = index;
    lengths = new Lengths(index);
    held = new HeldLists(TermDictionary.of(index).live().places());
  }

  public Index index() {
    return index;
  }

  /**
   * Reads a query: words, {@code "phrases"}, patterns, {@code NEAR/5}, fields, weights, and the
   * operators that join them, as the manual lists them. The index's word rules apply to its words.
   *
   * @throws UsageException if it is malformed; the message points at the place
   */
  public Query parse(String text) {
    return parse(text, word -> {});
  }

  /** As {@link #parse(String)}, reporting each stop word or other part that holds no term. */
  public Query parse(String text, Consumer<String> leftOut) {
    if (index.manifest().rules().areVectors() && !text.isBlank()) {
      if (VectorQueries.isObject(text)) {
        return vector(VectorQueries.weights(text));
      } else if (!VectorQueries.hasOperator(text)) {
        return plainWords(text);
      }
    }
    QuerySurvey.limit(text.length(), Query.MAX_CHARACTERS, "characters");
    if (text.isBlank()) {
      throw new UsageException("the query is empty");
    }
    return checked(new QueryParser(text, index.manifest().rules(), names(text), leftOut).parse());
  }

  /**
   * A line to show the user for each filter whose value no document has, with advice if it looks
   * like a range or a list, as {@code year:1990-1999} does.
   */
  public List<String> doubtsAbout(Query query) {
    return FilterDoubts.of(
        checked(query), filter -> count(filter) == 0, FieldReader.of(index).hasKeys());
  }

  private FieldNames names(String text) {
    if (text.indexOf(':') < 0) {
      // Listing them reads stored fields, which most queries need not wait for.
      return new FieldNames(List.of(), List.of());
    }
    IndexFields stored = index.fields();
    List<String> fields = new ArrayList<>(stored.names());
    if (FieldReader.of(index).isId("id")) {
      fields.add("id");
    }
    List<String> parts = new ArrayList<>(stored.parts());
    if (!stored.has(Fields.TEXT)) {
      parts.add(Fields.TEXT);
    }
    boolean tagged = index.manifest().rules().areTagged();
    TermDictionary keys = TermDictionary.of(index);
    return new FieldNames(
        fields, parts, Layer.TAGS.stream().filter(layer -> tagged && keys.hasTags(layer)).toList());
  }

  /**
   * Reads text in which nothing is an operator, such as a topic. The result is an {@link Query.Or}
   * of a {@link Query.Term} for each distinct word, weighted by how often it occurs.
   */
  public Query.Or plainWords(String text) {
    if (!index.manifest().rules().areVectors()) { // whose topics repeat a token for its weight
      QuerySurvey.limit(text.length(), Query.MAX_CHARACTERS, "characters");
    }
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (String word : index.wordsOf(text)) {
      counts.merge(word, 1, Integer::sum);
    }
    return vector(counts);
  }

  /** The query of some terms, spelled as the index spells them. One of weight 0 is left out. */
  public Query.Or vector(Map<String, ? extends Number> weights) {
    List<Query> terms = new ArrayList<>();
    weights.forEach(
        (term, weight) -> {
          if (weight.doubleValue() != 0) {
            terms.add(new Query.Term(term, weight.doubleValue()));
          }
        });
    return checked(new Query.Or(terms));
  }

  /** The ranking that suits the index, which is used where none is given. */
  public Ranking defaultRanking() {
    return index.manifest().rules().areVectors() ? Ranking.IMPACT : Bm25.DEFAULT;
  }

  /** The best {@code k} matches under the {@link #defaultRanking}. */
  public List<Hit> search(Query query, int k) {
    return search(query, k, defaultRanking());
  }

  /**
   * Exactly the best {@code k} matches: highest score first, and equal scores in document order.
   * {@link Integer#MAX_VALUE} asks for all of them. The list is held in memory.
   */
  public List<Hit> search(Query query, int k, Ranking ranking) {
    if (k < 0) {
      throw new UsageException("the number of hits cannot be negative");
    }
    QueryPlan plan = plan(query, ranking);
    return k == 0 ? List.of() : Ranker.top(plan, k);
  }

  /** Gives the same hits in the same order, each with its id, within a memory budget. */
  public void search(
      Query query, int k, Ranking ranking, Resources resources, BiConsumer<Hit, String> hits) {
    DocumentReader reader = index.documents();
    if ((long) k * Ranker.BYTES_PER_HIT <= resources.memory() / 2) {
      for (Hit hit : search(query, k, ranking)) {
        hits.accept(hit, reader.id(hit.document()));
      }
      return;
    }
    try (Scratch scratch = new Scratch(resources.spoolMemory(), Path.of(resources.temp()));
        HitSorter sorter = new HitSorter(scratch, resources.memory() / 2)) {
      // The ids travel with the hits, as they are quick to read only in document order.
      forEachHit(query, ranking, hit -> sorter.add(hit, reader.id(hit.document())));
      sorter.best(k, hits);
    }
  }

  /** Gives every match with its score, in document order, and holds none. */
  public void forEachHit(Query query, Ranking ranking, Consumer<Hit> hits) {
    Ranker.forEach(plan(query, ranking), hits);
  }

  /** How many documents match. */
  public int count(Query query) {
    if (query instanceof Query.Term term) { // for which a plan would take longer than the answer
      BlockCursor list = IndexTerms.blocksOf(index, checked(term).term());
      return list == null ? 0 : list.documents();
    }
    return Matches.count(plan(query, Ranking.IMPACT));
  }

  /** The numbers of all the documents that match. {@link BitSet#stream} gives them ascending. */
  public BitSet matches(Query query) {
    return Matches.all(plan(query, Ranking.IMPACT));
  }

  /** The terms that a word or pattern of a query stands for, in order. */
  public TermCursor terms(Query.Word word) {
    return WordLists.termsOf(index, word);
  }

  /**
   * The places where a query matches, from the posting lists.
   *
   * @throws UsageException if the index has no positions
   */
  public Occurrences occurrences(Query query) {
    QuerySurvey.needPositions(index.manifest().detail(), "finding where a query matches");
    return new Occurrences(index, query, matches(query));
  }

  private <Q extends Query> Q checked(Q query) {
    survey(query);
    return query;
  }

  private QuerySurvey survey(Query query) {
    return new QuerySurvey(query, index.manifest().detail());
  }

  private QueryPlan plan(Query query, Ranking ranking) {
    return new QueryPlan(index, lengths, held.forQuery(), query, ranking);
  }
}
