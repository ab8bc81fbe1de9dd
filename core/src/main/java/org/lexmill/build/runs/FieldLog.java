package org.lexmill.build.runs;

import java.util.Arrays;
import java.util.List;
import org.lexmill.corpus.records.FieldBytes;
import org.lexmill.corpus.records.Fields;
import org.lexmill.io.bytes.Bytes;
import org.lexmill.io.bytes.KeyList;
import org.lexmill.io.bytes.Prefetch;
import org.lexmill.io.bytes.Range;
import org.lexmill.io.bytes.Search;
import org.lexmill.io.sort.KeySort;
import org.lexmill.postings.codec.ScoreBound;

/**
 * The keys of the fields and parts of a run's documents, inverted into the end of that run.
 *
 * <p>A key may have several numbers, as values that match may be spelled differently, and the sort
 * brings them together. A document's keys are logged when it ends, so a run takes the whole log.
 */
final class FieldLog {
  /** A key's number, a document and a position, with room to grow, and an occurrence. */
  private static final int ENTRY_BYTES = 22;

  private final long memory;
  private final boolean withPositions;
  private final KeyList keys = new KeyList();
  private final FieldNumbers known = new FieldNumbers(keys, this::setNumber);
  private final Range value = new Range();
  private final PartLog parts = new PartLog();
  private FieldBytes fields = FieldBytes.NONE;

  // Each entry's key, document and position.
  private int[] numbers = new int[0];
  private int[] documents = new int[0];
  private int[] positions = new int[0];
  private int size;
  private int document;
  private int highest;
  private byte[] lengthCodes = new byte[0];

  /** The different keys that have been ranked so far. */
  private int distinct;

  private final Prefetch prefetch = new Prefetch();

  /** The most that the log has held, as its arrays keep their size. */
  private long held;

  FieldLog(long memory, boolean withPositions) {
    this.memory = Math.min(memory, KeyList.MAX_MEMORY);
    this.withPositions = withPositions;
  }

  /** The open document's parts. */
  PartLog parts() {
    return parts;
  }

  /** Takes the open document's fields. */
  void open(FieldBytes itsFields) {
    fields = itsFields;
  }

  /** Whether the open document can have a place in the log, beside its positions in an int. */
  boolean canEndDocument(int place) {
    return Bytes.bitsOf(place) + Bytes.bitsOf(Math.max(highest, parts.bound())) <= Integer.SIZE;
  }

  /** Logs the open document at its place in the run, and says whether the log is now full. */
  boolean endDocument(int place, long length) {
    if (fields.isEmpty() && !parts.isNamed()) {
      parts.clear();
      return false;
    }
    document = place;
    if (place >= lengthCodes.length) {
      lengthCodes = Arrays.copyOf(lengthCodes, place + place / 2 + 1);
    }
    lengthCodes[place] = ScoreBound.lengthCode(length);
    for (int i = 0; i < fields.size(); i++) {
      addField(fields.name(i), fields.value(i, value));
    }
    fields = FieldBytes.NONE;
    parts.moveTo(this);
    long used =
        keys.memory()
            + (long) (KeySort.BYTES_PER_KEY + 2 * Integer.BYTES) * keys.size()
            + (long) ENTRY_BYTES * size
            + known.memory()
            + lengthCodes.length;
    held = Math.max(held, used);
    return used > memory;
  }

  long held() {
    return held;
  }

  private void addField(String spelled, Range bytes) {
    if (isOneItem(bytes)) {
      addValue(addName(spelled), bytes);
      return;
    }
    List<String> items = Fields.items(bytes.toString());
    if (!items.isEmpty()) {
      FieldNumbers.Field field = addName(spelled);
      items.forEach(item -> addValue(field, bytes.set(item)));
    }
  }

  /** True for most values that are neither blank nor a list, and for no other. */
  private static boolean isOneItem(Range value) {
    return value.length() > 0
        && value.bytes[value.from] > ' '
        && Search.indexOf(value.bytes, value.from, value.to, '\n') < 0;
  }

  private FieldNumbers.Field addName(String spelled) {
    FieldNumbers.Field field = known.field(spelled);
    add(field.number, 1);
    return field;
  }

  private void addValue(FieldNumbers.Field field, Range item) {
    add(0, 1);
    known.ask(field, item, size - 1);
  }

  private void setNumber(int entry, int number) {
    numbers[entry] = number;
  }

  /** A number for a key, which holds until the run is written. */
  int number(byte[] bytes) {
    return keys.add(bytes, 0, bytes.length);
  }

  /** Adds an occurrence to the document that is being ended. A key's positions must ascend. */
  void add(int number, int position) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, size + size / 2 + 16);
      documents = Arrays.copyOf(documents, numbers.length);
      positions = Arrays.copyOf(positions, numbers.length);
    }
    numbers[size] = number;
    documents[size] = document;
    positions[size++] = withPositions ? position : 1;
    highest |= position;
  }

  /** Adds all that is logged to a run that has its words already, and starts afresh. */
  void invert(RunWriter run) {
    if (size == 0) {
      return;
    }
    known.flush();
    int[] order = new int[keys.size()];
    Arrays.setAll(order, number -> number);
    KeySort.sort(keys, order, order.length);
    int[] ranks = new int[order.length];
    distinct = 0;
    WordLog.inSteps(order.length, (from, to) -> rank(from, to, order, ranks));
    int[] ends = new int[distinct + 1];
    WordLog.inSteps(size, (from, to) -> count(from, to, ranks, ends));
    for (int rank = 1; rank < ends.length; rank++) {
      ends[rank] += ends[rank - 1];
    }
    int lowBits = Bytes.bitsOf(highest);
    int[] occurrences = new int[size];
    WordLog.inSteps(size, (from, to) -> scatter(from, to, lowBits, ends, occurrences));
    ChunkWriter chunks = new ChunkWriter(occurrences, lowBits, !withPositions, lengthCodes);
    for (int rank = 0, start = 0; rank < distinct; start = ends[rank++]) {
      prefetchKeys(order, rank, distinct);
      int postings =
          chunks.write(start, dropRepeats(occurrences, start, ends[rank]), run.postings());
      run.addTerm(keys.array(), keys.from(order[rank]), keys.to(order[rank]), postings, 0);
    }
    size = 0;
    highest = 0;
    keys.clear();
    parts.forgetNumbers();
    known.clear();
  }

  /** Leaves one of each key at the start of their order, and gives each number its place there. */
  private void rank(int from, int to, int[] order, int[] ranks) {
    for (int i = from; i < to; i++) {
      prefetchKeys(order, i, to);
      int number = order[i];
      if (distinct == 0 || keys.compare(order[distinct - 1], number) != 0) {
        order[distinct++] = number;
      }
      ranks[number] = distinct - 1;
    }
  }

  private void prefetchKeys(int[] order, int next, int end) {
    if (next % Prefetch.BATCH == 0) {
      prefetch.keys(keys, order, next, Math.min(end, next + Prefetch.BATCH));
    }
  }

  /** Gives entries their keys' ranks, and counts each rank's in the place after its own. */
  private void count(int from, int to, int[] ranks, int[] counts) {
    for (int i = from; i < to; i++) {
      numbers[i] = ranks[numbers[i]];
      counts[numbers[i] + 1]++;
    }
  }

  /** Makes entries into occurrences, as a {@link WordLog} has them, at their ranks' next places. */
  private void scatter(int from, int to, int lowBits, int[] next, int[] occurrences) {
    for (int i = from; i < to; i++) {
      occurrences[next[numbers[i]]++] = documents[i] << lowBits | positions[i];
    }
  }

  /** A list may have an item twice. Returns where what is left ends. */
  private static int dropRepeats(int[] occurrences, int from, int to) {
    int end = from + 1;
    for (int i = end; i < to; i++) {
      if (occurrences[i] != occurrences[end - 1]) {
        occurrences[end++] = occurrences[i];
      }
    }
    return end;
  }
}
