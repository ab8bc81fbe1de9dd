package org.lexmill.trec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lexmill.Lexmill;
import org.lexmill.build.IndexOptions;
import org.lexmill.expansion.Expander;
import org.lexmill.expansion.Expansion;
import org.lexmill.index.Index;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.keyness.Measure;
import org.lexmill.query.Bm25;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;

class TopicRunnerTest {
  @TempDir Path temp;

  private Searcher searcherOf(CharSequence tsv, IndexOptions options) throws IOException {
    Path input = Files.writeString(temp.resolve("in.tsv"), tsv);
    Path folder = Files.createTempDirectory(temp, "index");
    Lexmill.defaults().index(List.of(input.toString()), folder, options);
    return new Searcher(Index.open(folder));
  }

  private static String run(
      Searcher searcher, RunOptions options, List<Topic> topics, int threads) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new TopicRunner(searcher, options).run(topics, threads, out, answer -> {});
    return out.toString(UTF_8);
  }

  @Test
  void aMalformedQueryIsFoundBeforeAnyLineIsWritten() throws IOException {
    Searcher searcher = searcherOf("a\tfox\n", IndexOptions.defaults());
    List<Topic> topics = List.of(new Topic("1", "fox"), new Topic("2", "fox AND"));
    RunOptions options = RunOptions.defaults().withOperators(true).withHits(Integer.MAX_VALUE);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThatThrownBy(() -> new TopicRunner(searcher, options).run(topics, 1, out, answer -> {}))
        .hasMessageContaining("topic 2");
    assertThat(out.size()).isZero();
  }

  @Test
  void anIdIsOneColumnAndComesOnceATopic() throws IOException {
    String tsv = "same 1\tfox fox\n".repeat(9) + "b\u00A02\tfox not\nc3\tfox hen hen\n";
    Searcher searcher = searcherOf(tsv, IndexOptions.defaults());
    List<Topic> topics =
        List.of(new Topic("q 1", "\"fox*"), new Topic("2", "?"), new Topic("3", "NOT"));
    assertThat(run(searcher, RunOptions.defaults().withHits(2), topics, 2).lines())
        .map(line -> line.replaceFirst(" \\d+\\.\\d{8,} lexmill$", ""))
        .containsExactly("q%201 Q0 same%201 1", "q%201 Q0 b%C2%A02 2", "3 Q0 b%C2%A02 1");
  }

  @Test
  void scoresKeepNineDigits() {
    assertThat(format(12.0330000049)).isEqualTo("12.0330000");
    assertThat(format(1.23456789e-7)).isEqualTo("0.000000123456789");
    assertThat(format(0)).isEqualTo("0");
  }

  private static String words(Random random, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "w" + (int) Math.pow(600, random.nextDouble()))
        .collect(Collectors.joining(" "));
  }

  @Test
  void aRunDependsOnNeitherThreadsNorStoredText() throws IOException {
    Random random = new Random(4);
    StringBuilder tsv = new StringBuilder();
    for (int i = 0; i < 400; i++) {
      tsv.append(i).append('\t').append(words(random, random.nextInt(30))).append('\n');
    }
    List<Topic> topics =
        IntStream.range(0, 140).mapToObj(i -> new Topic("t" + i, words(random, 3))).toList();
    Searcher stored = searcherOf(tsv, IndexOptions.defaults());
    Searcher bare = searcherOf(tsv, IndexOptions.defaults().withText(false).withPartitions(3));
    String plain = run(stored, RunOptions.defaults(), topics, 1);
    for (Expansion.Method method : Expansion.Method.values()) {
      RunOptions options = RunOptions.defaults().withExpansion(Expansion.of(method));
      assertThat(run(stored, options, topics, 1))
          .isEqualTo(run(bare, options, topics, 5))
          .isNotEqualTo(plain);
    }
  }

  @Test
  void expansionWeighsWordsByItsRecipeAndRespectsOperators() throws IOException {
    String tsv =
        "1\tship sail sail x the\n2\tship sail mast rope the\n3\tsail\n"
            + "4\tthe cow\n".repeat(37);
    Searcher searcher = searcherOf(tsv, IndexOptions.defaults());
    Query ship = searcher.parse("ship");

    // Both documents score the same. One letter is too short for RM3, and "the" is too common.
    Expander rm3 = new Expander(searcher, Bm25.DEFAULT, Expansion.of(Expansion.Method.RM3));
    assertThat(rm3.expand(ship).added())
        .map(word -> word.term() + " " + Math.round(24 * word.weight()))
        .containsExactly("sail 11", "ship 7", "mast 3", "rope 3");

    Expansion recipe =
        Expansion.of(Expansion.Method.KEYWORDS)
            .withDocuments(10)
            .withWords(10)
            .withQueryShare(0.5)
            .withMeasure(Measure.ZETA);
    Expander keywords = new Expander(searcher, Bm25.DEFAULT, recipe);
    assertThat(keywords.expand(ship).added())
        .map(word -> word.term() + " " + Math.round(76 * word.weight()))
        .containsExactly("ship 38", "sail 37", "the 1");

    assertThat(searcher.count(rm3.expand(ship).query())).isEqualTo(3);
    Query strict = searcher.parse("ship AND NOT mast");
    Query expanded = rm3.expand(strict).query();
    assertThat(searcher.matches(expanded)).isEqualTo(searcher.matches(strict));
    assertThat(searcher.search(expanded, 1).get(0).score())
        .isGreaterThan(searcher.search(strict, 1).get(0).score());
    assertThat(rm3.expand(searcher.parse("absent")).added()).isEmpty();
  }

  private static String format(double score) {
    ByteWriter out = new ByteWriter();
    TopicRunner.writeScore(score, out);
    return new String(out.toArray(), StandardCharsets.UTF_8);
  }
}
