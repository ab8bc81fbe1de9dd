package org.lexmill.corpus.records;

import java.io.IOException;
import org.lexmill.corpus.buffer.Window;
import org.lexmill.io.system.BulkInputStream;

/** The bytes of a window up to the first place, past a least length, where a record ends. */
public final class Split extends BulkInputStream {
  private final Window in;
  private final Layout layout;
  private final long least;
  private long given;
  private long cleared;
  private boolean endFound;

  public Split(Window in, Layout layout, long least) {
    this.in = in;
    this.layout = layout;
    this.least = least;
  }

  public long length() {
    return given;
  }

  @Override
  public int read(byte[] into, int at, int count) throws IOException {
    if (cleared == 0 && !endFound && in.holds(1)) {
      clear();
    }
    int read = cleared == 0 ? -1 : in.moveTo(into, at, (int) Math.min(cleared, count));
    cleared -= Math.max(read, 0);
    given += Math.max(read, 0);
    return read;
  }

  /** Finds how many more bytes surely belong to the split. */
  private void clear() throws IOException {
    Mark mark = layout.mark();
    if (mark == null) {
      cleared = given < least ? layout.recordLength(in) : 0;
    } else if (given < least) {
      cleared = least - given;
    } else if (!in.holds(mark.length())) {
      cleared = in.size();
    } else {
      int end = mark.end(in.bytes, in.from, in.to);
      endFound = end >= 0;
      cleared = endFound ? end - in.from : in.size() - (mark.length() - 1);
    }
  }
}
