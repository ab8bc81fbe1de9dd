package org.lexmill.corpus.spans;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import org.lexmill.corpus.LeftOut;
import org.lexmill.corpus.Storage;
import org.lexmill.corpus.buffer.Streams;
import org.lexmill.corpus.buffer.Window;
import org.lexmill.corpus.records.DocumentSink;
import org.lexmill.corpus.records.Emitter;
import org.lexmill.corpus.records.Mark;
import org.lexmill.corpus.records.PieceTally;
import org.lexmill.corpus.records.Source;
import org.lexmill.corpus.records.Split;
import org.lexmill.corpus.storage.FileBytes;
import org.lexmill.corpus.storage.InputFile;
import org.lexmill.io.bytes.Search;

/**
 * The records between two offsets of a large uncompressed file. Each end is moved to just after the
 * first mark that starts at or past it, so neighbours agree without meeting.
 */
record FilePart(InputFile file, Source source, long start, long end, boolean first)
    implements Span.Single {
  @Override
  public long inputBytes() {
    return first ? end : end - start;
  }

  @Override
  public PieceTally read(Reading reading, DocumentSink sink) {
    Storage storage = reading.options.storage();
    Emitter out = reading.emitter(sink, new LeftOut());
    try (FileBytes bytes = new FileBytes(storage, file, start)) {
      Window outer = reading.outer();
      outer.open(bytes, file.name(), 1);
      outer.findLinesWith(offset -> lineAt(storage, start + offset));
      boolean any = first || skipToRecord(outer);
      long begin = start + outer.offset();
      InputStream split =
          any ? new Split(outer, source.layout(), end - begin) : InputStream.nullInputStream();
      reading.window.open(split, file.name(), 1);
      reading.window.findLinesWith(offset -> lineAt(storage, begin + offset));
      out.read(source, reading.window, first, () -> end == file.size());
      if (storage.describe(file.path()).size() != file.size()) {
        throw file.changed();
      }
    } catch (IOException e) {
      throw Streams.failure(file.name(), e);
    }
    return out.tally();
  }

  /** Consumes the first mark. Gives up at the part's end, so a huge record costs no more. */
  private boolean skipToRecord(Window in) throws IOException {
    Mark mark = requireNonNull(source.layout().mark());
    while (start + in.offset() < end && in.holds(mark.length())) {
      int searched = (int) Math.min(in.size(), end - start - in.offset() + mark.length() - 1);
      int found = mark.end(in.bytes, in.from, in.from + searched);
      if (found >= 0) {
        in.from = found;
        return true;
      }
      in.from += searched - (mark.length() - 1);
    }
    return false;
  }

  private long lineAt(Storage storage, long offset) {
    byte[] buffer = new byte[Window.SIZE];
    long line = 1;
    try (InputStream in = storage.open(file.path(), 0)) {
      for (long left = offset; left > 0; left -= buffer.length) {
        int read = in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
        line += Search.count(buffer, 0, read, source.layout().lineEnd());
      }
    } catch (IOException e) {
      throw Streams.failure(file.name(), e);
    }
    return line;
  }
}
