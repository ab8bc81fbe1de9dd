package org.lexmill.corpus.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.FieldFilter;
import org.lexmill.corpus.InputOptions;
import org.lexmill.corpus.InputOptions.OnError;
import org.lexmill.corpus.LeftOut;
import org.lexmill.corpus.Reason;
import org.lexmill.corpus.buffer.RecordMemory;
import org.lexmill.corpus.buffer.Streams;
import org.lexmill.corpus.buffer.Window;
import org.lexmill.io.BadInputException;
import org.lexmill.io.Setting;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Range;
import org.lexmill.io.bytes.Search;
import org.lexmill.io.bytes.TaggedText;
import org.lexmill.io.bytes.Utf8;

/**
 * Stands between the layouts and the sink while one piece is read. It gives documents their ids,
 * lets only valid UTF-8 through, applies {@code --on-error}, and keeps the piece's tally.
 */
public final class Emitter {
  /** A text or line up to this size is checked whole before the sink sees any of it. */
  public static final int MAX_HELD = RecordMemory.LEAST_LIMIT / 2;

  private static final byte[] LINE_BREAK = {'\n'};

  private final InputOptions options;
  private final DocumentSink sink;
  private final LeftOut leftOut;
  private final AddedFields added;
  private final Document document = new Document();

  /** Room in which a table makes the fields of each row. */
  final FieldBytes.Builder rowFields = new FieldBytes.Builder();

  private String encoding = "";
  private String fileName = "";
  private String fileId = "";
  private int fileSets;
  private byte @Nullable [] numberPrefix;
  private boolean startsFile;
  private BooleanSupplier endsFile = () -> true;
  private boolean anyFileStarted;
  private long records;

  // The open document's present part, and whether it has any text yet.
  private String partName = Fields.TEXT;
  private boolean hasText;

  private boolean nextIsTagged;

  /** Takes the tags out of the open document, if it has some that the job does not want. */
  private @Nullable TaggedText untagger;

  private final ByteWriter untagged = new ByteWriter();

  public Emitter(InputOptions options, Surroundings around, DocumentSink sink, LeftOut leftOut) {
    this.options = options;
    this.sink = sink;
    this.leftOut = leftOut;
    added = new AddedFields(options, around, leftOut);
  }

  /** Reads a split of a file. Whether it is the last is asked only once it has been read. */
  public void read(Source source, Window in, boolean first, BooleanSupplier last) {
    encoding = source.encoding();
    fileName = source.name();
    fileId = source.id();
    fileSets = source.sets();
    added.startFile(source, first);
    numberPrefix = null;
    startsFile = first;
    endsFile = last;
    if (first) {
      anyFileStarted = true;
      records = 0;
    }
    in.endLinesAt(source.layout().lineEnd());
    try {
      source.layout().read(in, this);
    } catch (IOException e) {
      throw Streams.failure(fileName, e);
    } finally {
      in.release();
    }
  }

  /** Goes on with records that come from no file, and of which so many have come before. */
  public void resume(String name, int sets, long recordsBefore) {
    fileName = name;
    fileId = name;
    fileSets = sets;
    records = recordsBefore;
    startsFile = true; // The numbers are complete as they stand.
  }

  public PieceTally tally() {
    added.report();
    return new PieceTally(anyFileStarted, records, leftOut);
  }

  public InputOptions options() {
    return options;
  }

  public boolean startsFile() {
    return startsFile;
  }

  public boolean endsFile() {
    return endsFile.getAsBoolean();
  }

  boolean addsField(String name) {
    return added.has(name);
  }

  /** Hands on a row of a table that has no text. */
  void row(List<String> names, Row row) {
    ((RowSink) sink).row(names, row);
  }

  /** A failure of the present file as a whole. */
  BadInputException badFile(String problem) {
    return new BadInputException(fileName, problem);
  }

  /**
   * The longest text or line to check whole. One that may be skipped is held if at all possible.
   */
  public int mostHeld(Window in) {
    return options.onError() == OnError.SKIP ? in.memory().limit() : MAX_HELD;
  }

  /** Counts a record, whether or not it turns out to be a document. */
  public void nextRecord() {
    records++;
  }

  /**
   * Points a range at the window's next bytes as valid UTF-8, repairing a copy if need be. Returns
   * false if the record is to be skipped.
   */
  public boolean admit(Window in, int length, Range record) {
    record.set(in.bytes, in.from, in.from + length);
    if (Utf8.isValid(record.bytes, record.from, record.to)) {
      return true;
    }
    stopAtBadBytes(in, record.to);
    if (options.onError() == OnError.SKIP) {
      note(Reason.UNDECODABLE_DOCUMENTS);
      return false;
    }
    noteReplaced();
    byte[] repaired = Utf8.repaired(record.bytes, record.from, record.to);
    record.set(repaired, 0, repaired.length);
    return true;
  }

  /** Stops the job at a bad record, or counts it as left out. */
  public void reject(Window in, int at, String problem) {
    if (options.onError() == OnError.STOP) {
      throw new BadInputException(in.place(at), problem)
          .withAdvice(" (" + Setting.ON_ERROR.to("skip") + " leaves such records out)");
    }
    note(Reason.MALFORMED_RECORDS);
  }

  /** Counts something about the present file for the summary. */
  public void note(Reason reason) {
    leftOut.add(reason, fileName);
  }

  public void note(Reason reason, String name) {
    leftOut.add(reason, name);
  }

  private void noteReplaced() {
    note(Reason.DOCUMENTS_WITH_REPLACED_BYTES);
  }

  /** Begins the document that is the whole file, or goes on with it. */
  public void beginFile() {
    beginFile(Map.of(), FieldValues.NONE);
  }

  /** The same, given the fields to keep and the values that may choose its set. */
  public void beginFile(Map<String, String> fields, FieldValues values) {
    byte[] bytes = fileId.getBytes(UTF_8);
    identify(bytes, 0, bytes.length, 0);
    open(fields, values, true);
  }

  /** Begins a record that has no fields. Without an id, it gets its number. */
  public void begin(@Nullable Range id) {
    begin(id, Map.of(), FieldValues.NONE);
  }

  /** Begins a record, given the fields to keep and the values that may choose its set. */
  public void begin(@Nullable Range id, Map<String, String> fields, FieldValues values) {
    if (id != null && id.length() > 0) {
      identify(id.bytes, id.from, id.to, 0);
    } else {
      if (numberPrefix == null) {
        numberPrefix = (fileId + ":").getBytes(UTF_8);
      }
      identify(numberPrefix, 0, numberPrefix.length, records);
    }
    open(fields, values, false);
  }

  /** Starts a named part of the text, or a further item of the same part, on a line of its own. */
  public void part(String name) {
    if (hasText) {
      sink.text(LINE_BREAK, 0, 1);
    }
    namePart(name);
  }

  /** As {@link #part}, for a layout that itself keeps the parts' texts apart. */
  public void namePart(String name) {
    if (!name.equalsIgnoreCase(partName)) {
      partName = name;
      sink.part(name);
    }
  }

  /** Says that the text of the next document to begin is {@link TaggedText}. */
  public void expectTags() {
    nextIsTagged = true;
  }

  /** Runs the emitting of a record whose content is a vector. */
  public void withVector(SparseVector vector, Runnable record) {
    document.vector = vector;
    record.run();
    document.vector = null;
  }

  /** Adds text that is known to be valid. */
  public void text(byte[] bytes, int from, int to) {
    if (untagger != null) {
      untagged.resize(0);
      untagger.addWords(bytes, from, to, untagged);
      sink.text(untagged.array(), 0, untagged.size());
    } else if (from < to) {
      sink.text(bytes, from, to);
    }
    hasText |= from < to;
  }

  public void text(Range text) {
    text(text.bytes, text.from, text.to);
  }

  public void end() {
    sink.end();
  }

  /**
   * Adds text of any length, up to a line end, which is consumed, or with -1 to the split's end.
   * What the sink has cannot be taken back, so here bad bytes cannot be skipped.
   */
  public void stream(Window in, int lineEnd) throws IOException {
    boolean replaced = false;
    boolean last = false;
    while (!last) {
      last = !in.holds(Window.SIZE / 4);
      int found = lineEnd < 0 ? -1 : Search.indexOf(in.bytes, in.from, in.to, lineEnd);
      last |= found >= 0;
      int end = found >= 0 ? found : last ? in.to : Utf8.wholeEnd(in.bytes, in.from, in.to);
      // A CR may turn out to be half of the line end, so it waits for the next round.
      int textEnd = lineEnd >= 0 && end > in.from && in.bytes[end - 1] == '\r' ? end - 1 : end;
      if (Utf8.isValid(in.bytes, in.from, textEnd)) {
        text(in.bytes, in.from, textEnd);
      } else {
        stopAtBadBytes(in, textEnd);
        if (options.onError() == OnError.SKIP) {
          throw badBytes(
              in,
              textEnd,
              ", in a text too large to hold and leave out (over "
                  + (mostHeld(in) >> 20)
                  + " MB); give "
                  + Setting.ENCODING
                  + " or "
                  + Setting.ON_ERROR.to("replace"));
        }
        byte[] repaired = Utf8.repaired(in.bytes, in.from, textEnd);
        text(repaired, 0, repaired.length);
        replaced = true;
      }
      in.from = found >= 0 ? found + 1 : last ? end : textEnd;
    }
    if (replaced) {
      noteReplaced();
    }
  }

  private void stopAtBadBytes(Window in, int end) {
    if (options.onError() == OnError.STOP) {
      throw badBytes(
          in,
          end,
          "; name the file's encoding with "
              + Setting.ENCODING
              + " (such as windows-1252, or 'old*.txt=windows-1252' for some files of a folder), or use "
              + Setting.ON_ERROR.to("replace")
              + " or skip");
    }
  }

  private BadInputException badBytes(Window in, int end, String advice) {
    return new BadInputException(
            in.place(Utf8.validEnd(in.bytes, in.from, end)), "the bytes are not valid " + encoding)
        .withAdvice(advice);
  }

  private void identify(byte[] bytes, int from, int to, long number) {
    document.id = bytes;
    document.idFrom = from;
    document.idTo = to;
    document.number = number;
    document.numberInPiece = number != 0 && !startsFile;
  }

  private void open(Map<String, String> fields, FieldValues values, boolean wholeFile) {
    boolean continued = wholeFile && !startsFile;
    document.continued = continued;
    settleTags(continued);
    added.startDocument(document, wholeFile, fileName);
    document.fields = FieldBytes.of(options.keepFields() ? added.addedTo(fields) : fields);
    partName = Fields.TEXT;
    hasText = false;
    FieldFilter by = options.by();
    document.sets = by == null ? fileSets : setOf(by, values, continued);
    sink.begin(document);
  }

  private void settleTags(boolean continued) {
    document.tagged = nextIsTagged;
    nextIsTagged = false;
    if (options.keepTags() && !document.tagged) {
      throw badFile("has no tags, so it cannot be counted as a tagged corpus is")
          .withAdvice(
              "; leave it out with %s, name its kind with %s, or count all as plain text with %s"
                  .formatted(Setting.EXCLUDE, Setting.FORMAT, Setting.WORDS.to("alnum")));
    }
    untagger = document.tagged && !options.keepTags() ? new TaggedText() : null;
    if (untagger != null && !continued) {
      note(Reason.DOCUMENTS_WITH_UNUSED_TAGS);
    }
  }

  private int setOf(FieldFilter by, FieldValues values, boolean continued) {
    boolean holds = true;
    boolean lacks = false;
    for (FieldFilter.Condition condition : by.conditions()) {
      String name = condition.field();
      String value = added.valueOf(name, values.valueOf(name));
      boolean met = values.isId(name) ? condition.holdsId(value) : condition.holds(value);
      holds &= met;
      lacks |= value == null && !met;
    }
    if (lacks && !continued) {
      note(Reason.DOCUMENTS_LACKING_BY_FIELD);
    }
    return holds ? Document.TARGET : Document.REFERENCE;
  }
}
