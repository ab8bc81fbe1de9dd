package org.lexmill.query;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexmill.Documents;
import org.lexmill.Lexmill;
import org.lexmill.Selection;
import org.lexmill.build.IndexOptions;
import org.lexmill.corpus.InputDocument;
import org.lexmill.index.Index;
import org.lexmill.index.terms.IndexTerms;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.codec.Weighting;
import org.lexmill.postings.held.HeldCounts;
import org.lexmill.postings.held.HeldLists;

/** A searcher that holds a query's lists gives what a new one does, which reads the index. */
final class HeldListsTest {
  private static final int DOCUMENTS = 20_000;

  /** Its last words lie past the positions that are held, and its counts past a byte. */
  private static final String LONG = "a b c ".repeat(10_921) + "d f d e a e d b e a";

  private static final List<Ranking> RANKINGS =
      List.of(Bm25.DEFAULT, new Bm25(2, 1), new Bm25(0, 0.4), QueryLikelihood.DEFAULT);

  @TempDir static Path folder;
  private static Index index;
  private static Searcher used;

  /** Two segments, with some documents deleted. */
  @BeforeAll
  static void build() {
    Random random = new Random(3);
    List<InputDocument> all =
        IntStream.range(0, DOCUMENTS)
            .mapToObj(
                i ->
                    InputDocument.of(
                        "d" + i,
                        i == 7000 ? LONG : text(random),
                        Map.of("year", String.valueOf(1950 + random.nextInt(50)))))
            .toList();
    Path path = folder.resolve("index");
    Lexmill mill = Lexmill.defaults();
    mill.index(Documents.of(all.subList(0, 19_000)), path, IndexOptions.defaults().withText(false));
    mill.add(Documents.of(all.subList(19_000, DOCUMENTS)), path);
    mill.delete(path, Selection.field("year", "1960"));
    index = Index.open(path);
    used = new Searcher(index);
  }

  private static String text(Random random) {
    return Stream.generate(() -> (int) Math.pow(400, random.nextDouble()) - 1)
        .limit(1 + random.nextInt(1 + random.nextInt(40)))
        .map(rank -> rank < 8 ? Character.toString('a' + rank) : "w" + rank)
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a AND b",
        "a AND c AND e NOT f",
        "a b",
        "a^3 b c^0.2 d e f g h w9",
        "w300 w40 b c",
        "w200 AND a",
        "\"d e\"",
        "\"e a\"",
        "\"f d e\"",
        "\"a b c\"",
        "\"w30 a\"",
        "\"a a\" OR \"b ? b\"",
        "e NEAR/2 b",
        "a NEAR/3 a",
        "w25 NEAR/5 c",
        "(a b) AND year:1970",
        "w100 AND year:1955..1964",
        "c NOT year:1955..1990"
      })
  void heldListsChangeNoResult(String text) {
    Query query = used.parse(text);
    assertThat(new Searcher(index).count(query)).isPositive();
    for (Ranking ranking : RANKINGS) {
      for (int k : new int[] {1, 10, 300, DOCUMENTS}) {
        assertThat(used.search(query, k, ranking))
            .as("%s, top %d", ranking, k)
            .isEqualTo(new Searcher(index).search(query, k, ranking));
      }
    }
    assertThat(used.count(query)).isEqualTo(new Searcher(index).count(query));
    assertThat(used.matches(query)).isEqualTo(new Searcher(index).matches(query));
  }

  @Test
  void onlyCommonListsThatRecurAreHeldAndOnlyWhileTheyFit() {
    HeldLists held = new HeldLists(DOCUMENTS, 3L * DOCUMENTS);
    assertThat(usesOf("w300", held)).containsExactly(false, false, false, false);
    HeldLists oneQuery = held.forQuery();
    assertThat(Stream.generate(() -> oneQuery.countsOf(list("c"))).limit(4)).containsOnlyNulls();
    assertThat(usesOf("a", held)).containsExactly(false, false, true, true);
    assertThat(usesOf("b", held)).containsExactly(false, false, false, false);
  }

  @Test
  void aListThatIsUsedMuchMorePushesAnotherOut() {
    HeldLists held = new HeldLists(DOCUMENTS, 3L * DOCUMENTS);
    assertThat(usesOf("h", held)).endsWith(true);
    assertThat(usesOf("g", held)).containsOnly(false);
    assertThat(usesOf("g", held)).containsOnly(false);
    assertThat(usesOf("g", held)).containsExactly(false, false, false, true);
    assertThat(usesOf("h", held)).containsOnly(false);
    assertThat(usesOf("g", held)).containsOnly(true);
  }

  @Test
  void weightingsThatTakeTurnsLeaveTheLevelsAlone() {
    HeldLists held = new HeldLists(DOCUMENTS);
    assertThat(usesOf("a", held)).endsWith(true);
    HeldCounts counts = requireNonNull(held.forQuery().countsOf(list("a")));
    Weighting kept = new Weighting(0, 0.5, 0.01);
    Weighting other = new Weighting(0, 1, 0.02);
    assertThat(counts.offersLevels(kept)).isTrue();
    counts.levels(kept, document -> 10);
    assertThat(
            Stream.of(other, kept, other, other, kept, other, other, other)
                .map(counts::offersLevels))
        .containsExactly(false, true, false, false, true, false, false, true);
  }

  private static Stream<Boolean> usesOf(String term, HeldLists held) {
    return Stream.generate(() -> held.forQuery().countsOf(list(term)) != null).limit(4);
  }

  private static BlockCursor list(String term) {
    return requireNonNull(IndexTerms.blocksOf(index, term));
  }
}
