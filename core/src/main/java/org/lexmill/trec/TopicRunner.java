package org.lexmill.trec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.exchange.Resources;
import org.lexmill.expansion.Expander;
import org.lexmill.expansion.Expansion;
import org.lexmill.io.BadInputException;
import org.lexmill.io.UsageException;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.spill.Scratch;
import org.lexmill.io.spill.Spool;
import org.lexmill.io.system.Parallel;
import org.lexmill.query.Hit;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;

/** Answers topics as a TREC run: lines of {@code topic Q0 id rank score tag}. */
public final class TopicRunner {
  /** About how many lines each thread makes between writes. */
  private static final int WAVE_LINES = 1 << 16;

  private static final int MAX_WAVE_TOPICS = 1 << 10;
  private static final double LEAST_OF_NINE_DIGITS = 1e8;
  private static final long MAX_SCALE = 1_000_000_000_000_000_000L;

  /**
   * How a topic fared.
   *
   * @param hits its lines in the run
   * @param added the words of its expansion
   */
  public record Answer(Topic topic, int hits, List<Query.Term> added) {}

  private record Made(Answer answer, Spool lines) {}

  private final Searcher searcher;
  private final RunOptions options;

  public TopicRunner(Searcher searcher, RunOptions options) {
    this.searcher = searcher;
    this.options = options;
  }

  /**
   * Writes the same bytes for any number of threads, and leaves the stream open.
   *
   * @param answers is told of each topic in order, on the calling thread
   */
  public void run(List<Topic> topics, int threads, OutputStream out, Consumer<Answer> answers) {
    run(topics, Resources.defaults().withThreads(Math.max(1, threads)), out, answers);
  }

  /** The same within a budget, on which the bytes do not depend either. */
  public void run(
      List<Topic> topics, Resources resources, OutputStream out, Consumer<Answer> answers) {
    if (options.operators()) {
      topics.forEach(topic -> forTopic(topic, () -> topic.asQuery(searcher, true)));
    }
    int threads = threadsFor(topics, resources);
    long share = resources.memory() / threads;
    Expansion expansion = options.expansion();
    Expander expander =
        expansion == null
            ? null
            : new Expander(
                searcher,
                options.rankingFor(searcher),
                expansion,
                resources.withMemory(Math.max(Resources.MIN_MEMORY, share)));
    int heldLines = Math.max(options.hits(), expansion == null ? 0 : expansion.words());
    int perThread = Math.max(1, Math.min(MAX_WAVE_TOPICS, WAVE_LINES / heldLines));
    long allLines = (long) topics.size() * options.hits();
    HitIds ids = new HitIds(searcher.index(), allLines, resources.memory() / 8);
    try (Scratch scratch = new Scratch(resources.memory() / 8, Path.of(resources.temp()))) {
      IdRanker ranker = new IdRanker(searcher, options, ids, scratch, share / 4 * 3);
      Parallel.inWaves(
          threads,
          topics.size(),
          (int) Math.min(topics.size(), (long) perThread * threads),
          i ->
              forTopic(
                  topics.get(i), () -> answer(topics.get(i), expander, ranker, scratch.spool())),
          made -> {
            copy(made.lines(), out);
            answers.accept(made.answer());
          });
    }
  }

  private int threadsFor(List<Topic> topics, Resources resources) {
    Expansion expansion = options.expansion();
    long affordable = resources.memory() / (expansion == null ? 1 : Expander.memoryFor(expansion));
    return (int) Math.max(1, Math.min(affordable, Math.min(resources.workers(), topics.size())));
  }

  private static void copy(Spool lines, OutputStream out) {
    try {
      for (int page = 0; page < lines.pageCount(); page++) {
        out.write(lines.page(page));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    lines.clear();
  }

  private Made answer(Topic topic, @Nullable Expander expander, IdRanker ranker, Spool spool) {
    Query query = topic.asQuery(searcher, options.operators());
    Expander.Expanded expanded =
        expander == null ? new Expander.Expanded(query, List.of()) : expander.expand(query);
    Lines lines = new Lines(topic, spool);
    ranker.rank(expanded.query(), lines::add);
    lines.drain();
    spool.close();
    return new Made(new Answer(topic, lines.rank, expanded.added()), spool);
  }

  /** Takes wrong usage in some work for a fault of the topic. */
  private static <T> T forTopic(Topic topic, Supplier<T> work) {
    try {
      return work.get();
    } catch (UsageException e) {
      throw new BadInputException(
          "topic " + Ids.asColumn(topic.id()), String.valueOf(e.getMessage()), e);
    }
  }

  /** One topic's lines, which wait in a spool for their turn. */
  private final class Lines {
    private final byte[] start;
    private final byte[] end = (" " + options.tag() + "\n").getBytes(UTF_8);
    private final Spool spool;
    private final ByteWriter text = new ByteWriter();
    private int rank;

    Lines(Topic topic, Spool spool) {
      start = (Ids.asColumn(topic.id()) + " Q0 ").getBytes(UTF_8);
      this.spool = spool;
    }

    void add(Hit hit, String id) {
      byte[] bytes = id.getBytes(UTF_8);
      text.write(start, 0, start.length);
      text.write(bytes, 0, bytes.length);
      text.writeByte(' ');
      text.writeDecimal(++rank);
      text.writeByte(' ');
      writeScore(hit.score(), text);
      text.write(end, 0, end.length);
      text.drainIfFull(spool);
    }

    void drain() {
      text.drain(spool);
    }
  }

  /** Nine significant digits and no exponent, the same on every JDK. */
  static void writeScore(double score, ByteWriter out) {
    long scale = 1;
    while (score > 0 && score * scale < LEAST_OF_NINE_DIGITS && scale < MAX_SCALE) {
      scale *= 10;
    }
    long digits = Math.round(score * scale);
    out.writeDecimal(digits / scale);
    if (scale > 1) {
      // A leading 1 keeps the fraction's zeros, and then makes way for the point.
      int point = out.size();
      out.writeDecimal(scale + digits % scale);
      out.array()[point] = '.';
    }
  }
}
