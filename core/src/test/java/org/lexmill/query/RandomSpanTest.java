package org.lexmill.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexmill.Lexmill;
import org.lexmill.build.IndexOptions;
import org.lexmill.concord.Concordance;
import org.lexmill.index.Index;
import org.lexmill.index.PartitionBy;
import org.lexmill.index.TermCursor;
import org.lexmill.query.SpanOracle.Token;
import org.lexmill.testing.Oracle;
import org.lexmill.words.WordRules;
import org.lexmill.words.forms.Normalizer;

/** Search, occurrences and concordances all give what trying every place gives. */
final class RandomSpanTest {
  private static final int ROUNDS = Integer.getInteger("lexmill.rounds", 1);
  private static final String[] ROOTS =
      "a walk talk simulat tak wom can ba be bo ca cé da walt zo".split(" ", -1);
  private static final String[] ENDINGS = {"", "ing", "s", "ed", "ion", "en", "an", "er"};

  @TempDir Path folder;

  private final Random random = new Random(11);
  private final List<List<Token>> documents = new ArrayList<>();
  private boolean withParts;
  private SpanOracle oracle;
  private Searcher searcher;

  @ParameterizedTest
  @CsvSource({
    "1500, 30, TERMS, false, false, 40",
    "400, 30, DOCUMENTS, true, true, 60",
    "300, 20, TERMS, false, true, 40",
    "4, 14000, DOCUMENTS, false, false, 12",
    "4, 14000, TERMS, true, true, 12"
  })
  void randomQueries(
      int count, int longest, PartitionBy by, boolean stemmed, boolean parts, int queries)
      throws IOException {
    withParts = parts;
    WordRules rules = WordRules.defaults();
    build(
        count,
        longest,
        by,
        stemmed ? rules.withStemmer("porter").withStopWords(List.of("a")) : rules);
    // The commonest terms, which short documents have counted a batch at a time.
    Query walk = new Query.Term("walk");
    check(new Query.Near(walk, new Query.Term("talk"), 3));
    check(new Query.Near(walk, walk, 2));
    check(new Query.Phrase(List.of("walk", "a", "walk")));
    check(new Query.Phrase(List.of("a", "a", "talk", "walk")));
    // A word counts only where its own branch holds, and once though several do.
    Query rarely = new Query.And(List.of(new Query.Prefix("ta"), new Query.Term("zo")));
    Query without = new Query.And(List.of(new Query.Term("talk"), new Query.Not(walk)));
    check(new Query.Or(List.of(new Query.Term("talks"), rarely, without)));
    check(new Query.Or(List.of(walk, rarely)));
    for (int i = 0; i < queries * ROUNDS; i++) {
      check(query(random.nextInt(3), withParts));
      Query.Word word = word();
      List<String> terms = new ArrayList<>();
      for (TermCursor found = searcher.terms(word); found.next(); ) {
        terms.add(found.term());
      }
      assertThat(terms).as("%s", word).isSorted().hasSameElementsAs(oracle.termsOf(word));
    }
  }

  private void build(int count, int longest, PartitionBy by, WordRules rules) throws IOException {
    Normalizer normalizer = new Normalizer(rules);
    StringBuilder lines = new StringBuilder();
    for (int document = 0; document < count; document++) {
      List<Token> text = new ArrayList<>();
      lines.append("{\"id\":\"d").append(document).append('"');
      for (String part : withParts ? List.of("title", "text") : List.of("text")) {
        int size = random.nextInt(part.equals("title") ? 6 : longest);
        List<String> words = IntStream.range(0, size).mapToObj(i -> spelling()).toList();
        words.forEach(word -> text.add(new Token(word, normalizer.word(word), part)));
        lines
            .append(",\"")
            .append(part)
            .append("\":\"")
            .append(String.join(" ", words))
            .append('"');
      }
      lines.append("}\n");
      documents.add(text);
    }
    oracle = new SpanOracle(documents);
    Path input = Files.writeString(folder.resolve("in.jsonl"), lines);
    IndexOptions options = IndexOptions.defaults().withPartitions(3).withPartitionBy(by);
    Lexmill.defaults()
        .withRules(rules)
        .index(List.of(input.toString()), folder.resolve("index"), options);
    searcher = new Searcher(Index.open(folder.resolve("index")));
    searcher.index().check(1);
  }

  private String spelling() {
    return ROOTS[skewed(ROOTS.length)] + ENDINGS[skewed(ENDINGS.length)];
  }

  private int skewed(int bound) {
    return (int) Math.pow(bound + 1, random.nextDouble()) - 1;
  }

  private void check(Query query) {
    String what = query.toString();
    double[] scores = oracle.scores(query, null);
    int[] matching = IntStream.range(0, scores.length).filter(i -> scores[i] >= 0).toArray();
    assertThat(searcher.matches(query).stream().toArray()).as(what).isEqualTo(matching);
    assertEquals(matching.length, searcher.count(query), what);
    List<Hit> all = searcher.search(query, Integer.MAX_VALUE);
    assertEquals(matching.length, all.size(), what);
    all.forEach(hit -> assertEquals(scores[hit.document()], hit.score(), 1e-9, what));
    assertEquals(all.subList(0, Math.min(3, all.size())), searcher.search(query, 3), what);
    // By now the searcher holds the common lists, which a new one reads from the index.
    assertEquals(all, new Searcher(searcher.index()).search(query, Integer.MAX_VALUE), what);
    assertEquals(matching.length, new Searcher(searcher.index()).count(query), what);

    List<String> expected = new ArrayList<>();
    for (int document : matching) {
      oracle
          .spans(query, documents.get(document), null)
          .forEach(span -> expected.add(document + " " + span.first() + " " + span.last()));
    }
    List<String> listed = new ArrayList<>();
    for (Occurrences found = searcher.occurrences(query); found.next(); ) {
      listed.add(found.document() + " " + found.first() + " " + found.last());
    }
    assertEquals(expected, listed, what);
    List<String> shown = new ArrayList<>();
    Concordance concordance = Concordance.of(searcher, query).withWidth(0);
    concordance.lines(
        0,
        Long.MAX_VALUE,
        line -> {
          long last = line.position() + Oracle.words(line.match(), false).size() - 1;
          shown.add(line.document() + " " + line.position() + " " + last);
        });
    assertEquals(expected, shown, what);
    assertEquals(expected.size(), concordance.count(), what);
  }

  private Query query(int depth, boolean mayName) {
    if (mayName && random.nextInt(3) == 0) {
      return new Query.Part(random.nextBoolean() ? "title" : "text", query(depth, false));
    } else if (random.nextInt(8) == 0) {
      return new Query.Boost(query(depth, mayName), random.nextInt(30) / 10.0);
    } else if (depth > 0) {
      Query second = query(depth - 1, mayName);
      List<Query> two =
          List.of(query(0, mayName), random.nextInt(4) == 0 ? new Query.Not(second) : second);
      return random.nextBoolean() ? new Query.And(two) : new Query.Or(two);
    }
    return switch (random.nextInt(5)) {
      case 0 -> word();
      case 1, 2 -> phrase();
      default -> new Query.Near(side(), side(), 1 + random.nextInt(random.nextBoolean() ? 3 : 12));
    };
  }

  private Query side() {
    int kind = random.nextInt(6);
    return kind == 0 ? phrase() : kind == 1 ? new Query.Or(List.of(word(), phrase())) : slot();
  }

  private Query phrase() {
    if (random.nextInt(3) == 0) {
      return new Query.Phrase(List.of(term(), term()), List.of(0, 1 + random.nextInt(2)));
    }
    List<Query> slots = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    int at = 0;
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      at += random.nextInt(5) == 0 ? 1 : 0;
      slots.add(slot());
      offsets.add(at++);
    }
    return new Query.Sequence(slots, offsets, at + (random.nextInt(4) == 0 ? 1 : 0));
  }

  private Query slot() {
    return random.nextInt(6) == 0 ? new Query.Or(List.of(word(), word())) : word();
  }

  private Query.Word word() {
    String word = spelling();
    int cut = 1 + random.nextInt(word.length());
    return switch (random.nextInt(10)) {
      case 0 -> new Query.Prefix(word.substring(0, cut));
      case 1 -> new Query.Wildcard(word.substring(0, cut) + "*");
      case 2 -> new Query.Wildcard("*" + word.substring(cut - 1));
      case 3 -> new Query.Wildcard(word.substring(0, cut - 1) + "?" + word.substring(cut));
      case 4 -> new Query.Regex("(" + word + "|zo|" + spelling() + ")(s|e.)?");
      default -> new Query.Term(term());
    };
  }

  private String term() {
    List<String> terms = searcher.index().wordsOf(spelling());
    return terms.isEmpty() ? "walk" : terms.get(0);
  }
}
