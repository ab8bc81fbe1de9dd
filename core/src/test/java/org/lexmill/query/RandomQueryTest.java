package org.lexmill.query;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexmill.Lexmill;
import org.lexmill.build.IndexOptions;
import org.lexmill.index.Index;
import org.lexmill.index.PartitionBy;
import org.lexmill.postings.Detail;
import org.lexmill.testing.Oracle;
import org.lexmill.testing.RandomText;

/** Random queries on random collections give what the definitions give. */
final class RandomQueryTest {
  /** Raise it with -Dlexmill.rounds=N for a longer search. */
  private static final int ROUNDS = Integer.getInteger("lexmill.rounds", 1);

  private static final List<Ranking> PARAMETERS =
      List.of(
          Bm25.DEFAULT,
          Bm25.DEFAULT,
          QueryLikelihood.DEFAULT,
          QueryLikelihood.DEFAULT.withMu(3),
          Ranking.IMPACT,
          Ranking.IMPACT,
          new Bm25(1.2, 0.75),
          new Bm25(0.3, 0.1),
          new Bm25(0, 0.4),
          new Bm25(2, 0),
          new Bm25(8, 1));

  @TempDir Path folder;

  private final Random random = new Random(5);
  private List<String> texts = List.of();
  private Oracle oracle;
  private Searcher searcher;
  private Detail detail;

  private IndexOptions options = IndexOptions.defaults().withText(false).withPartitions(3);

  @ParameterizedTest
  @EnumSource
  void listsOfManyBlocks(Detail chosen) throws IOException {
    build(skewed(3000, 40, 600), chosen);
    check(120);
  }

  @Test
  void longDocumentsWhosePositionsSpanPacks() throws IOException {
    build(skewed(200, 1500, 12), Detail.POSITIONS);
    check(60);
  }

  @Test
  void documentsWithoutWordsAreInNoStatistic() throws IOException {
    build(List.of("a b", "", "a a c", "?", "b"), Detail.FREQS);
    check(40);
  }

  @Test
  void largeCounts() throws IOException {
    build(skewed(700, 1500, 12), Detail.FREQS);
    check(60);
  }

  @Test
  void longAlternativesAndSampledThresholds() throws IOException {
    build(skewed(40_000, 24, 2000), Detail.FREQS);
    for (int i = 0; i < 24 * ROUNDS; i++) {
      int terms = 2 + random.nextInt(i % 3 == 0 ? 60 : 8);
      Query or = new Query.Or(Stream.generate(this::term).limit(terms).toList());
      check(i % 4 == 0 ? new Query.And(List.of(or, term())) : or);
    }
  }

  @Test
  void sparseListsWhoseDocumentsComeInRuns() throws IOException {
    List<String> made = new ArrayList<>();
    for (int document = 0; document < 30_000; document++) {
      StringBuilder text = new StringBuilder("every");
      for (int word = 1; word <= 6; word++) {
        boolean inRun = document % (700 * word) < 8 * word;
        text.append(random.nextInt(inRun ? 1 + word % 2 : 30 * word) == 0 ? " w" + word : "");
      }
      made.add(text.toString());
    }
    build(made, Detail.FREQS);
    for (int i = 0; i < 36; i++) {
      check(
          new Query.And(
              List.of(new Query.Term("w" + (1 + i / 6)), new Query.Term("w" + (1 + i % 6)))));
    }
  }

  @Test
  void aFirstThresholdThatIsTooHighLosesNothing() throws IOException {
    // Only the few documents that a sample takes score highly.
    build(
        IntStream.range(0, 16_000).mapToObj(i -> i % 2000 / 8 == 125 ? "a a" : "a b").toList(),
        Detail.FREQS);
    for (int i = 0; i < 5; i++) {
      check(new Query.Term("a"));
    }
  }

  @Test
  void moreDocumentsThanOneRangeOrStretch() throws IOException {
    build(skewed(70_000, 5, 3000), Detail.POSITIONS);
    check(25);
    // With this many prefixes, each holds only part of the collection at a time.
    List<Query> absent = Collections.nCopies(Query.MAX_PREFIXES - 2, new Query.Prefix("absent"));
    for (int i = 0; i < 4 * ROUNDS; i++) {
      List<Query> two = List.of(prefix(), prefix());
      Query query = i % 2 == 0 ? new Query.And(two) : new Query.Or(two);
      check(new Query.Or(List.of(query, new Query.Or(absent))));
    }
  }

  @ParameterizedTest
  @CsvSource({"3000,40,600,7", "200,1500,12,30", "70000,5,3000,4", "5,20,9,8"})
  void partitionsOfDocuments(int documents, int longest, int vocabulary, int partitions)
      throws IOException {
    options = options.withPartitionBy(PartitionBy.DOCUMENTS).withPartitions(partitions);
    build(skewed(documents, longest, vocabulary), Detail.POSITIONS);
    check(documents > 3000 ? 15 : 80);
  }

  @Test
  void awkwardWords() throws IOException {
    build(RandomText.documents(random, 400, 30, 200), Detail.POSITIONS);
    check(150);
  }

  @Test
  void threadsShareOneSearcher() throws IOException {
    build(skewed(5000, 20, 300), Detail.POSITIONS);
    List<Query> queries = IntStream.range(0, 400).mapToObj(i -> query(2)).toList();
    Searcher other = new Searcher(Index.open(folder.resolve("index")));
    assertEquals(
        queries.stream().map(query -> other.search(query, 10)).toList(),
        queries.parallelStream().map(query -> searcher.search(query, 10)).toList());
  }

  /** Words of every frequency, one in every document, and some that come in bursts. */
  private List<String> skewed(int documents, int longest, int vocabulary) {
    List<String> made = new ArrayList<>();
    for (int document = 0; document < documents; document++) {
      StringBuilder text = new StringBuilder("every");
      for (int left = random.nextInt(1 + random.nextInt(longest)); left > 0; left--) {
        int rank = (int) Math.pow(vocabulary, random.nextDouble());
        text.append(rank % 5 == 0 ? " b" + (document / 700 + rank) % 9 : " w" + rank);
      }
      made.add(text.toString());
    }
    return made;
  }

  private void build(List<String> documents, Detail chosen) throws IOException {
    texts = documents;
    detail = chosen;
    oracle = new Oracle(texts);
    Lexmill.defaults()
        .index(
            List.of(RandomText.writeTsv(folder.resolve("in.tsv"), texts)),
            folder.resolve("index"),
            options.withDetail(detail));
    searcher = new Searcher(Index.open(folder.resolve("index")));
  }

  private void check(int queries) {
    for (int i = 0; i < queries * ROUNDS; i++) {
      check(query(random.nextInt(4)));
    }
  }

  private void check(Query query) {
    Ranking ranking = PARAMETERS.get(random.nextInt(PARAMETERS.size()));
    String what = query + " " + ranking;
    double[] scores = new QueryOracle(oracle, ranking, detail != Detail.DOCS).scores(query);
    BitSet expected = new BitSet();
    IntStream.range(0, scores.length).filter(i -> !Double.isNaN(scores[i])).forEach(expected::set);
    assertEquals(expected, searcher.matches(query), what);
    assertEquals(expected.cardinality(), searcher.count(query), what);

    List<Hit> all = searcher.search(query, Integer.MAX_VALUE, ranking);
    assertEquals(expected.cardinality(), all.size(), what);
    Hit before = new Hit(-1, Double.MAX_VALUE);
    for (Hit hit : all) {
      assertEquals(
          scores[hit.document()], hit.score(), ranking == Ranking.IMPACT ? 1e-4 : 1e-10, what);
      assertTrue(
          hit.score() < before.score()
              || (hit.score() == before.score() && hit.document() > before.document()),
          what);
      before = hit;
    }
    for (int k : new int[] {1, 3, 10, 40, 200}) {
      assertEquals(
          all.subList(0, Math.min(k, all.size())), searcher.search(query, k, ranking), what);
    }
    // By now the searcher holds the common lists, which a new one reads from the index.
    int k = random.nextBoolean() ? 10 : 200;
    assertEquals(
        all.subList(0, Math.min(k, all.size())),
        new Searcher(searcher.index()).search(query, k, ranking),
        what);
    assertEquals(expected.cardinality(), new Searcher(searcher.index()).count(query), what);
  }

  private Query query(int depth) {
    if (depth == 0) {
      int kind = random.nextInt(10);
      return kind == 0 ? prefix() : kind < 4 && detail == Detail.POSITIONS ? phrase() : term();
    }
    List<Query> clauses = new ArrayList<>();
    for (int left = 2 + random.nextInt(depth == 1 ? 4 : 2); left > 0; left--) {
      Query clause = query(random.nextInt(depth));
      clauses.add(random.nextInt(8) == 0 ? new Query.Not(clause) : clause);
    }
    return random.nextInt(5) < 2 ? new Query.And(clauses) : new Query.Or(clauses);
  }

  private Query term() {
    double weight = random.nextInt(4) == 0 ? random.nextInt(30) / 10.0 : 1;
    return new Query.Term(random.nextInt(40) == 0 ? "absent" : word(), weight);
  }

  private Query prefix() {
    String word = word();
    int length = 1 + random.nextInt(word.codePointCount(0, word.length()));
    return new Query.Prefix(word.substring(0, word.offsetByCodePoints(0, length)));
  }

  private Query phrase() {
    List<String> words = wordsOfADocument(2);
    List<String> terms = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    int start = random.nextInt(words.size() - 1);
    int length = 2 + random.nextInt(3);
    for (int at = start; at < words.size() && terms.size() < length; ) {
      terms.add(words.get(at));
      offsets.add(at - start);
      at += random.nextInt(5) == 0 ? 2 : 1;
    }
    return new Query.Phrase(terms, offsets);
  }

  private String word() {
    List<String> words = wordsOfADocument(1);
    return words.get(random.nextInt(words.size()));
  }

  private List<String> wordsOfADocument(int fewest) {
    List<String> words = List.of();
    while (words.size() < fewest) {
      words = Oracle.words(texts.get(random.nextInt(texts.size())), false);
    }
    return words;
  }
}
