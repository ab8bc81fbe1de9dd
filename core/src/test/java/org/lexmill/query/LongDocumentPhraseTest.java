package org.lexmill.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lexmill.Documents;
import org.lexmill.Lexmill;
import org.lexmill.build.IndexOptions;
import org.lexmill.corpus.InputDocument;
import org.lexmill.index.Index;
import org.lexmill.postings.held.HeldPositions;

/**
 * Phrases are counted rightly where words come in bursts and documents are of any length, by a new
 * searcher and by one that holds the lists.
 */
final class LongDocumentPhraseTest {
  private static final int WORDS = 40;

  /** Under this a score is the idf times {@code count / (count + 1)}, which gives the count. */
  private static final Bm25 BY_COUNT = new Bm25(1, 0);

  private final Random random = new Random(5);

  @Test
  void everyDocumentHasItsCount(@TempDir Path folder) {
    List<int[]> texts = IntStream.range(0, 700).mapToObj(this::text).toList();
    List<InputDocument> documents =
        IntStream.range(0, texts.size())
            .mapToObj(i -> InputDocument.of("d" + i, String.join(" ", spelled(texts.get(i)))))
            .toList();
    Path path = folder.resolve("index");
    Lexmill mill = Lexmill.defaults();
    mill.index(Documents.of(documents.subList(0, 600)), path, IndexOptions.defaults());
    mill.add(Documents.of(documents.subList(600, 700)), path);
    try (Index index = Index.open(path)) {
      Searcher used = new Searcher(index);
      for (int round = 0; round < 150; round++) {
        int[] words = IntStream.generate(this::word).limit(2 + random.nextInt(2)).toArray();
        int[] offsets = IntStream.iterate(0, at -> at + 1 + random.nextInt(2)).limit(3).toArray();
        Query phrase =
            new Query.Phrase(
                spelled(words), Arrays.stream(offsets, 0, words.length).boxed().toList());
        int[] counts = texts.stream().mapToInt(text -> count(text, words, offsets)).toArray();
        check(used, phrase, counts);
        check(new Searcher(index), phrase, counts);
      }
      manyPhrasesTakeLittleMoreMemoryOnceTheirListsAreHeld(index, used);
    }
  }

  private static void manyPhrasesTakeLittleMoreMemoryOnceTheirListsAreHeld(
      Index index, Searcher used) {
    Query phrases =
        new Query.Or(
            IntStream.range(0, 100)
                .<Query>mapToObj(i -> new Query.Phrase(spelled(new int[] {i / 10, i % 10})))
                .toList());
    long cold = bytesAllocatedBy(() -> new Searcher(index).search(phrases, 1000));
    IntStream.range(0, 3).forEach(use -> used.search(phrases, 1000));
    assertThat(bytesAllocatedBy(() -> used.search(phrases, 1000))).isLessThan(cold + (1 << 20));
  }

  private static long bytesAllocatedBy(Runnable work) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static void check(Searcher searcher, Query phrase, int[] counts) {
    int[] matching = IntStream.range(0, counts.length).filter(i -> counts[i] > 0).toArray();
    assertEquals(matching.length, searcher.count(phrase), phrase::toString);
    assertThat(searcher.matches(phrase).stream().toArray()).as("%s", phrase).isEqualTo(matching);
    List<Hit> all = searcher.search(phrase, Integer.MAX_VALUE, BY_COUNT);
    assertEquals(matching.length, all.size(), phrase::toString);
    for (Hit hit : all) {
      double idf = all.get(0).score() / share(counts[all.get(0).document()]);
      assertEquals(idf * share(counts[hit.document()]), hit.score(), 1e-12, phrase::toString);
    }
    assertEquals(all.subList(0, Math.min(5, all.size())), searcher.search(phrase, 5, BY_COUNT));
  }

  private static double share(int count) {
    return count / (count + 1.0);
  }

  private static int count(int[] text, int[] words, int[] offsets) {
    int count = 0;
    for (int at = 0; at + offsets[words.length - 1] < text.length; at++) {
      int matched = 0;
      while (matched < words.length && text[at + offsets[matched]] == words[matched]) {
        matched++;
      }
      count += matched / words.length;
    }
    return count;
  }

  /** Now and then a few words take over for a while. Some texts pass the held positions. */
  private int[] text(int document) {
    int length = (int) Math.pow(3000, random.nextDouble());
    int[] text = new int[document % 150 == 75 ? HeldPositions.FAR - 2 + document / 150 : length];
    int[] burst = {};
    for (int at = 0; at < text.length; at++) {
      if (random.nextInt(60) == 0) {
        burst = random.ints(random.nextInt(8) == 0 ? 3 : 0, 0, WORDS).toArray();
      }
      text[at] = burst.length == 0 ? word() : burst[random.nextInt(burst.length)];
    }
    return text;
  }

  private int word() {
    return (int) Math.pow(WORDS + 1, Math.pow(random.nextDouble(), 2)) - 1;
  }

  private static List<String> spelled(int[] words) {
    return Arrays.stream(words).mapToObj(word -> "w" + word).collect(Collectors.toList());
  }
}
