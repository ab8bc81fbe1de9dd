package org.lexmill.query;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexmill.Lexmill;
import org.lexmill.build.IndexOptions;
import org.lexmill.index.Index;
import org.lexmill.io.UsageException;
import org.lexmill.postings.Detail;
import org.lexmill.testing.RandomText;
import org.lexmill.words.WordRules;

/** The query syntax, its messages and its limits, on a collection small enough to read. */
final class SearcherTest {
  private static final List<String> TEXTS =
      List.of(
          "The cat and the dog",
          "A dog of war, a theory",
          "Cat food by e-mail",
          "北京 bird mail e",
          "dog war cat bird");

  @TempDir static Path folder;
  private static Searcher searcher;

  @BeforeAll
  static void build() throws IOException {
    searcher = searcher("main", TEXTS, Detail.POSITIONS);
  }

  private static Searcher searcher(String name, List<String> texts, Detail detail)
      throws IOException {
    Lexmill.defaults()
        .withRules(WordRules.defaults().withStopWords(List.of("the", "of", "a")))
        .index(
            List.of(RandomText.writeTsv(folder.resolve(name + ".tsv"), texts)),
            folder.resolve(name),
            IndexOptions.defaults().withDetail(detail));
    return new Searcher(Index.open(folder.resolve(name)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CAT                       | 024
          cat bird                  | 0234
          cat AND dog               | 04
          cat and bird              | 0234
          food OR dog AND war       | 124
          food dog AND war          | 124
          (food OR dog) AND war     | 14
          cat NOT dog               | 2
          cat AND NOT dog           | 2
          NOT dog cat               | 2
          cat bird NOT dog          | 23
          dog NOT war AND cat       | 0
          dog NOT war OR food       | 02
          food OR NOT cat           | 123
          NOT dog                   | 23
          NOT NOT dog               | 014
          NOT (cat bird)            | 1
          "dog war"                 | 4
          “dog war”                 | 4
          "the dog of war"          | 1
          e-mail                    | 2
          北京                      | 3
          京北                      | ''
          Ca*                       | 024
          the*                      | 1
          the AND cat               | 024
          cat NOT the               | 024
          the                       | ''
          NOT the                   | ''
          cat AND unicorn           | ''
          """)
  void matches(String query, String documents) {
    assertEquals(
        documents,
        searcher.matches(searcher.parse(query)).stream()
            .mapToObj(Integer::toString)
            .collect(Collectors.joining()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cat AND      | 8: the query ends where a word should be: cat AND>>>
          OR cat       | 1: a word should come before OR: >>>OR cat
          cat ()       | 6: a word should come before ): cat (>>>)
          cat()        | 4: these parentheses hold nothing; leave them out, or put the text in quotes to search for it: cat>>>()
          a (b):5..    | 5: a field's name needs quotes if it has parentheses, as in "size (kB)":5: a (b>>>):5..
          cat 5..      | 6: a range needs a field, as in year:1990..1999: cat 5>>>..
          𐐀 (cat       | 3: this parenthesis is never closed: 𐐀 >>>(cat
          cat) dog     | 4: this parenthesis closes nothing: cat>>>) dog
          cat "dog     | 5: this quote is never closed: cat >>>"dog
          """)
  void aFaultIsPointedAt(String query, String message) {
    assertEquals("query, character " + message, refusal(() -> searcher.parse(query)));
  }

  @Test
  void limitsAreRefused() {
    assertEquals("the query is empty", refusal(() -> searcher.parse(" \t")));
    assertTrue(refusal(() -> searcher.parse("(".repeat(60_000))).contains("nest 32 deep"));
    assertTrue(refusal(() -> searcher.parse("NOT ".repeat(9000) + "x")).contains("nest 32 deep"));
    assertTrue(refusal(() -> searcher.parse("x".repeat(70_000))).contains("65536 characters"));
    assertTrue(refusal(() -> searcher.parse("x ".repeat(4097))).contains("4096 words"));
    assertTrue(refusal(() -> searcher.parse("x* ".repeat(65))).contains("64 prefixes"));
    Query deep = new Query.Term("cat");
    for (int i = 0; i < 100_000; i++) {
      deep = new Query.Not(deep);
    }
    Query deepest = deep;
    assertTrue(refusal(() -> searcher.count(deepest)).contains("levels"));
  }

  @Test
  void queriesAtTheLimitsAreAnswered() {
    assertEquals(3, searcher.search(searcher.parse("cat ".repeat(4096)), 10).size());
    String nested = "x OR y NOT z dog AND (".repeat(31) + "cat" + ")".repeat(31);
    assertEquals(2, searcher.search(searcher.parse(nested), 10).size());
  }

  @Test
  void aPhraseNeedsPositions() throws IOException {
    Searcher freqs = searcher("freqs", TEXTS, Detail.FREQS);
    assertTrue(
        refusal(() -> freqs.parse("unicorn AND e-mail"))
            .contains("IndexOptions.withDetail(positions)"));
  }

  @Test
  void stopWordsAreReported() {
    List<String> leftOut = new ArrayList<>();
    assertEquals(new Query.Term("cat"), searcher.parse("The cat ?", leftOut::add));
    assertEquals(List.of("The", "?"), leftOut);
    searcher.parse("\"cat ?\"", leftOut::add);
    assertEquals(List.of("The", "?", "?"), leftOut);
  }

  @Test
  void plainWordsHaveNoOperators() {
    assertEquals(
        List.of(new Query.Term("cat", 2), new Query.Term("not"), new Query.Term("dog")),
        searcher.plainWords("(Cat* NOT the \"dog cat").clauses());
  }

  @Test
  void aScoreWorkedByHand() {
    // One of 5 documents holds the word. It has 5 of the 20 words.
    List<Hit> hits = searcher.search(searcher.parse("food"), 10);
    assertEquals(2, hits.get(0).document());
    assertEquals(Math.log(4) / (1 + 0.9 * (0.6 + 0.4 * 5 / 4)), hits.get(0).score(), 1e-12);
  }

  @Test
  void aPrefixOfManyTerms() throws IOException {
    List<String> texts =
        IntStream.range(0, 25_000)
            .mapToObj(i -> "p" + i + " pa" + i + " pb" + i + " pc" + i)
            .toList();
    Searcher many = searcher("many", texts, Detail.FREQS);
    assertEquals(25_000, many.count(many.parse("p*")));
    assertEquals(
        List.of(0, 1), many.search(many.parse("p*"), 2).stream().map(Hit::document).toList());
  }

  @Test
  void anIndexWithoutWords() throws IOException {
    Searcher empty = searcher("empty", List.of("", "the"), Detail.POSITIONS);
    assertEquals(List.of(), empty.search(empty.parse("cat c*"), 10));
    assertEquals(List.of(new Hit(0, 0), new Hit(1, 0)), empty.search(empty.parse("NOT cat"), 10));
  }

  private static String refusal(Executable call) {
    return assertThrows(UsageException.class, call).getMessage();
  }
}
