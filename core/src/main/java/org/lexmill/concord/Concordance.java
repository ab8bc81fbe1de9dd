package org.lexmill.concord;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.exchange.Progress;
import org.lexmill.exchange.Resources;
import org.lexmill.index.DocumentReader;
import org.lexmill.index.Index;
import org.lexmill.io.Setting;
import org.lexmill.io.UsageException;
import org.lexmill.io.bytes.ByteReader;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.sort.KeyCursor;
import org.lexmill.io.sort.Sorter;
import org.lexmill.io.spill.Scratch;
import org.lexmill.io.spill.Slice;
import org.lexmill.io.system.Cancellation;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;

/**
 * Keyword in context: a line for each match of a query in the documents that satisfy it. A match is
 * a word, pattern, phrase or NEAR pair through which the document satisfies it. Immutable, so any
 * number of threads may share one.
 */
public final class Concordance {
  public static final int DEFAULT_WIDTH = 40;
  public static final int MAX_WIDTH = 10_000;

  /** The side whose words order the lines, the nearest word first. */
  public enum Side {
    LEFT,
    RIGHT
  }

  private interface Sink {
    /** Returns whether more are wanted. */
    boolean take(int document, String id, long number, MatchFinder.Match match, Excerpts text);
  }

  private final Index index;
  private final Patterns patterns;
  private final BitSet documents;
  private final int width;
  private final @Nullable Sample sample;
  private final @Nullable LineFilter filter;

  private Concordance(
      Index index,
      Patterns patterns,
      BitSet documents,
      int width,
      @Nullable Sample sample,
      @Nullable LineFilter filter) {
    this.index = index;
    this.patterns = patterns;
    this.documents = documents;
    this.width = width;
    this.sample = sample;
    this.filter = filter;
  }

  /** Refuses an index that has no text with a {@link UsageException}. */
  public static Concordance of(Searcher searcher, Query query) {
    Highlighter.requireText(searcher.index());
    BitSet matches = searcher.matches(query);
    return new Concordance(
        searcher.index(),
        new Patterns(searcher.index(), query),
        matches,
        DEFAULT_WIDTH,
        null,
        null);
  }

  /** Only the lines in a set of documents. A sample is drawn again from those. */
  public Concordance within(BitSet set) {
    BitSet both = (BitSet) documents.clone();
    both.and(set);
    return narrowed(both, filter);
  }

  /** Only the lines that a filter keeps. It replaces any earlier filter. */
  public Concordance only(LineFilter kept) {
    BitSet some = new BitSet();
    IntFunction<BitSet> positions = kept.positions();
    documents.stream().filter(document -> !positions.apply(document).isEmpty()).forEach(some::set);
    return narrowed(some, kept);
  }

  private Concordance narrowed(BitSet some, @Nullable LineFilter kept) {
    Concordance all = new Concordance(index, patterns, some, width, null, kept);
    return sample == null ? all : all.sample(sample.asked(), sample.seed());
  }

  /**
   * Only so many of the lines, or all if there are no more, each as likely as any other. The same
   * seed chooses the same lines of the same collection. It replaces any earlier sample.
   */
  public Concordance sample(long size, long seed) {
    if (size < 1) {
      throw new UsageException("a sample has at least 1 line, not " + size);
    }
    long lines = sample == null ? count() : sample.lines();
    return new Concordance(
        index, patterns, documents, width, new Sample(size, seed, lines), filter);
  }

  /** With up to so many code points on each side. No character is cut in two. */
  public Concordance withWidth(int width) {
    if (width < 0 || width > MAX_WIDTH) {
      throw new UsageException(
          Setting.WIDTH + " must be from 0 to " + MAX_WIDTH + ", not " + width);
    }
    return new Concordance(index, patterns, documents, width, sample, filter);
  }

  /** The documents that the lines come from, or that a sample is drawn from. */
  public BitSet documents() {
    return (BitSet) documents.clone();
  }

  /** Whether {@link #count} can do without the text. */
  public boolean countsWithoutText() {
    return !new MatchCounts(index, patterns).needText();
  }

  /** How many lines there are. No text is read if the index keeps counts. */
  public long count() {
    return sample == null ? countBeforeSampling() : sample.size();
  }

  /** How many lines there are without any {@link #sample}. */
  public long countBeforeSampling() {
    if (sample != null) {
      return sample.lines();
    } else if (filter != null) {
      return documents.stream().mapToObj(filter.positions()).mapToLong(BitSet::cardinality).sum();
    }
    return documents.stream().mapToLong(new MatchCounts(index, patterns).counter()).sum();
  }

  /**
   * A page of lines in the order of the collection. Text past the page is never read, and nor is
   * that before it where {@link #count} needs none.
   */
  public void lines(long skip, long limit, Consumer<Line> lines) {
    page(0, skip, limit, lines);
  }

  /** The page that follows a line. No earlier document is read, unless this is a sample. */
  public void linesAfter(int document, long number, long limit, Consumer<Line> lines) {
    if (sample == null) {
      page(document, number + 1, limit, lines);
      return;
    }
    // A sample is drawn from the first line on, so the page is found by its place in the sample.
    long[] before = {0};
    visit(
        0,
        0,
        (at, id, place, match, text) ->
            (at < document || (at == document && place <= number)) && ++before[0] > 0);
    page(0, before[0], limit, lines);
  }

  private void page(int first, long skip, long limit, Consumer<Line> lines) {
    checkPage(first, skip, limit);
    long[] left = {limit};
    if (limit > 0) {
      visit(
          first,
          skip,
          (document, id, number, match, text) -> {
            lines.accept(line(document, id, number, match, text));
            return --left[0] > 0;
          });
    }
  }

  /**
   * A page of lines in the order of their context's words, whatever their case; ties stay in the
   * order of the collection. Every line is found and sorted, within the budget.
   *
   * @return how many lines there are in all
   */
  public long sorted(Side side, Resources resources, long skip, long limit, Consumer<Line> lines) {
    return sorted(side, resources, Progress.NONE, skip, limit, lines);
  }

  /** The same, with progress that counts the documents. */
  public long sorted(
      Side side,
      Resources resources,
      Progress progress,
      long skip,
      long limit,
      Consumer<Line> lines) {
    LineOrder order = LineOrder.of(new LineOrder.Context(side));
    return sorted(order, resources, progress, skip, limit, lines);
  }

  /** The same in an order of several keys. */
  public long sorted(
      LineOrder order,
      Resources resources,
      Progress progress,
      long skip,
      long limit,
      Consumer<Line> lines) {
    checkPage(0, skip, limit);
    LineKeys keys = new LineKeys(index, order, width);
    return Cancellation.run(
        progress::isCancelled, () -> sort(keys, resources, progress, skip, limit, lines));
  }

  private long sort(
      LineKeys keys,
      Resources resources,
      Progress progress,
      long skip,
      long limit,
      Consumer<Line> lines) {
    progress.start("concordance", sample == null ? documents.cardinality() : sample.size());
    try (Scratch scratch = new Scratch(resources.spoolMemory(), Path.of(resources.temp()));
        Sorter sorter = new Sorter(scratch, resources.memory() / 2)) {
      ByteWriter record = new ByteWriter();
      long[] count = {0};
      visit(
          0,
          0,
          (document, id, number, match, text) -> {
            keys.write(document, match, text, record);
            write(line(document, id, number, match, text), record);
            sorter.add(record);
            count[0]++;
            if (number == 0 || sample != null) {
              progress.advance(1);
            }
            return true;
          });
      KeyCursor sorted = sorter.sorted();
      for (long row = 0; row - skip < limit && sorted.next(); row++) {
        if (row >= skip) {
          lines.accept(read(sorted.copyKey()));
        }
      }
      return count[0];
    }
  }

  private static void checkPage(int first, long skip, long limit) {
    if (first < 0 || skip < 0 || limit < 0) {
      throw new UsageException("a page's start and size cannot be negative");
    }
  }

  /** Writes a line after its key, and then where it starts. */
  private static void write(Line line, ByteWriter out) {
    int start = out.size();
    out.writeSortable(line.document());
    out.writeSortable(line.number());
    out.writeVarint(line.position());
    out.writeVarint(line.offset());
    List.of(line.id(), line.left(), line.match(), line.right()).forEach(out::writeString);
    out.writeFixed(start, Integer.BYTES);
  }

  private static Line read(byte[] record) {
    ByteReader in = new ByteReader(record);
    in.skip(ByteBuffer.wrap(record).order(LITTLE_ENDIAN).getInt(record.length - Integer.BYTES));
    int document = (int) Long.reverseBytes(in.readFixed(Long.BYTES));
    long number = Long.reverseBytes(in.readFixed(Long.BYTES));
    long position = in.readVarint();
    long offset = in.readVarint();
    String id = in.readString();
    return new Line(
        document, id, number, position, offset, in.readString(), in.readString(), in.readString());
  }

  private Line line(int document, String id, long number, MatchFinder.Match match, Excerpts text) {
    return new Line(
        document,
        id,
        number,
        match.position(),
        match.from(),
        text.before(match.from(), width),
        text.between(match.from(), match.to()),
        text.after(match.to(), width));
  }

  /** Gives the lines from a document on, but for the first few. */
  private void visit(int first, long skip, Sink sink) {
    MatchCounts counts = new MatchCounts(index, patterns);
    IntToLongFunction counter = counts.needText() ? document -> -1 : counts.counter();
    DocumentReader reader = index.documents();
    MatchFinder finder = new MatchFinder(patterns, index);
    IntFunction<BitSet> positions = filter == null ? null : filter.positions();
    Visit visit = new Visit(skip, sample, sink);
    int document = documents.nextSetBit(first);
    for (; document >= 0 && visit.wanted; document = documents.nextSetBit(document + 1)) {
      BitSet kept = positions == null ? null : positions.apply(document);
      long known = kept == null ? counter.applyAsLong(document) : kept.cardinality();
      if (known >= 0 && known <= visit.skip) {
        visit.skip -= known;
      } else {
        visit.scan(document, known, kept, reader, finder);
      }
    }
  }

  private static final class Visit {
    private final Sink sink;
    private final LongSupplier gaps;

    /** The matches to pass before the next that is given. */
    private long skip;

    private long number;
    private boolean wanted = true;

    Visit(long skippedLines, @Nullable Sample sample, Sink sink) {
      this.sink = sink;
      gaps = sample == null ? () -> 0 : sample.gaps();
      skip = skippedLines;
      if (sample != null) {
        wanted = skippedLines < sample.size();
        for (long line = 0; wanted && line <= skippedLines; line++) {
          skip += gaps.getAsLong();
        }
      }
    }

    /** Scans a document, as far as its last wanted match if it is {@code known} how many it has. */
    void scan(
        int document,
        long known,
        @Nullable BitSet kept,
        DocumentReader reader,
        MatchFinder finder) {
      Slice text = reader.utf8(document);
      String id = reader.id(document);
      Excerpts excerpts = finder.excerptsOf(text);
      number = 0;
      finder.find(
          document,
          text,
          match -> {
            if (kept != null && !kept.get((int) match.position())) {
              return true;
            } else if (skip > 0) {
              skip--;
            } else {
              wanted = sink.take(document, id, number, match, excerpts);
              skip = gaps.getAsLong();
              wanted &= skip != Long.MAX_VALUE;
            }
            number++;
            return wanted && (known < 0 || skip < known - number);
          });
      skip -= Math.min(skip, Math.max(0, known - number));
    }
  }
}
