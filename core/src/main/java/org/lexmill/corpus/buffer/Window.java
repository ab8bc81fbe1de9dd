package org.lexmill.corpus.buffer;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.Place;
import org.lexmill.io.bytes.Search;
import org.lexmill.io.system.Cancellation;

/**
 * A reused buffer that slides over a stream. Readers work on {@link #bytes} from {@link #from} to
 * {@link #to}, and consume by raising {@code from}. Reading more may move the content, so a place
 * that has to outlast it is kept as a distance from {@code from}.
 */
public final class Window {
  /** Small enough that the scanner finds the bytes still in the cache. */
  public static final int SIZE = 256 << 10;

  private final byte[] usual = new byte[SIZE];
  private final RecordMemory memory;
  private final boolean takesTurns;

  public byte[] bytes = usual;
  public int from;
  public int to;

  private InputStream in = InputStream.nullInputStream();
  private String name = "";
  private boolean ended;
  private boolean hasTurn;
  private int lineEnd = '\n';
  private long dropped;
  private long row;
  private int counted;
  private long countedLine;
  private @Nullable LongUnaryOperator lineFinder;

  /** A window that takes turns waits, before it grows large, until no other such window is. */
  public Window(RecordMemory memory, boolean takesTurns) {
    this.memory = memory;
    this.takesTurns = takesTurns;
  }

  /** Starts on a stream, which begins on the given line of the named file. */
  public void open(InputStream in, String name, long line) {
    release();
    this.in = in;
    this.name = name;
    ended = false;
    lineEnd = '\n';
    dropped = 0;
    row = 0;
    countedLine = line;
    lineFinder = null;
  }

  /** Drops the content, and gives back the memory that a large record took. */
  public void release() {
    bytes = usual;
    from = 0;
    to = 0;
    counted = 0;
    if (hasTurn) {
      hasTurn = false;
      memory.endTurn();
    }
  }

  public void endLinesAt(int lineEnd) {
    this.lineEnd = lineEnd;
  }

  /** Spares the counting of lines: on a failure, the finder turns an offset into its line. */
  public void findLinesWith(LongUnaryOperator lineFinder) {
    this.lineFinder = lineFinder;
  }

  /** Makes messages name this row, in a file that has no lines to count. */
  public void nameRow(long row) {
    this.row = row;
  }

  public RecordMemory memory() {
    return memory;
  }

  public int size() {
    return to - from;
  }

  /** How many bytes of the stream have been consumed. */
  public long offset() {
    return dropped + from;
  }

  /** Reads more, keeping all that is not consumed. Returns false at the end of the stream. */
  public boolean more() throws IOException {
    if (ended) {
      return false;
    }
    if (to == bytes.length) {
      makeRoom();
    }
    // Filling it whole keeps the rescanning of a long record linear, as the buffer doubles.
    int before = to;
    while (!ended && to < bytes.length) {
      Cancellation.check();
      int read = in.read(bytes, to, Math.min(SIZE, bytes.length - to));
      ended = read < 0;
      to += Math.max(read, 0);
    }
    return to > before;
  }

  /** Reads until it holds so many bytes. Returns false if the stream ends first. */
  public boolean holds(long count) throws IOException {
    while (size() < count) {
      if (!more()) {
        return false;
      }
    }
    return true;
  }

  /** The byte at a distance, or -1 past the end of the stream. */
  public int peek(int distance) throws IOException {
    return holds(distance + 1L) ? bytes[from + distance] & 0xFF : -1;
  }

  /** The distance to a byte, from a start on; or to the stream's end; or -1 if over the most. */
  public int distanceTo(int wanted, int start, int most) throws IOException {
    int searched = start;
    do {
      int at = Search.indexOf(bytes, from + searched, to, wanted);
      if (at >= 0) {
        return at - from > most ? -1 : at - from;
      }
      searched = size();
    } while (searched <= most && more());
    return searched > most ? -1 : searched;
  }

  /** Consumes bytes, which need not fit the window. Returns false if the stream ends first. */
  public boolean skip(long count) throws IOException {
    long left = count;
    while (left > size()) {
      left -= size();
      from = to;
      if (!more()) {
        return false;
      }
    }
    from += (int) left;
    return true;
  }

  /** Consumes bytes into an array, as a stream's read does. */
  public int moveTo(byte[] into, int at, int most) throws IOException {
    if (size() == 0 && !ended && lineFinder != null) { // so no lines need counting here
      int read = in.read(into, at, most);
      ended = read < 0;
      dropped += Math.max(read, 0);
      return read;
    } else if (!holds(1)) {
      return -1;
    }
    int count = Math.min(most, size());
    System.arraycopy(bytes, from, into, at, count);
    from += count;
    return count;
  }

  /** Hands over all that is not consumed as a stream, so that the window can be opened again. */
  public InputStream detach() {
    return Streams.joined(Arrays.copyOfRange(bytes, from, to), 0, size(), in);
  }

  /** The line, from 1, that holds an index of {@link #bytes}. */
  public long line(int at) {
    if (lineFinder != null) {
      return lineFinder.applyAsLong(dropped + at);
    }
    if (row > 0) {
      return countedLine;
    }
    countedLine +=
        at >= counted
            ? Search.count(bytes, counted, at, lineEnd)
            : -Search.count(bytes, at, counted, lineEnd);
    counted = at;
    return countedLine;
  }

  /** Names the file and line of an index of {@link #bytes}. */
  public Place place(int at) {
    return row > 0 ? Place.row(name, row) : Place.line(name, line(at));
  }

  private void makeRoom() {
    byte[] target = bytes;
    if (size() > memory.limit()) {
      throw memory.tooLarge(place(from));
    }
    if (size() > bytes.length / 2 && bytes.length < memory.limit() + SIZE) {
      int length = Math.min(2 * bytes.length, memory.limit() + SIZE);
      hasTurn = hasTurn || (takesTurns && memory.takeTurnFor(length));
      target = new byte[length];
    }
    if (lineFinder == null) {
      countedLine = line(from);
    }
    System.arraycopy(bytes, from, target, 0, size());
    bytes = target;
    dropped += from;
    to -= from;
    from = 0;
    counted = 0;
  }
}
