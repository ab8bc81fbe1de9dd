package org.lexmill.corpus.storage;

import java.io.IOException;
import java.io.InputStream;
import org.lexmill.corpus.Storage;
import org.lexmill.io.system.BulkInputStream;

/** A file's bytes from an offset on. Fails if the file no longer has the size that was planned. */
public final class FileBytes extends BulkInputStream {
  private final InputFile file;
  private final InputStream in;
  private long position;
  private boolean ended;

  public FileBytes(Storage storage, InputFile file, long offset) throws IOException {
    this.file = file;
    this.in = storage.open(file.path(), offset);
    this.position = offset;
  }

  public long position() {
    return position;
  }

  @Override
  public int read(byte[] into, int at, int count) throws IOException {
    if (ended) {
      return -1;
    }
    // Asking for one byte too many shows a file's end, or its growth, without another call.
    int wanted =
        file.size() == InputFile.PIPE ? count : (int) Math.min(count, file.size() - position + 1);
    int read = in.read(into, at, wanted);
    ended = read < wanted && position + read == file.size() && file.size() != InputFile.PIPE;
    position += Math.max(read, 0);
    if (file.size() != InputFile.PIPE
        && (read < 0 ? position != file.size() : position > file.size())) {
      throw file.changed();
    }
    return read;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
