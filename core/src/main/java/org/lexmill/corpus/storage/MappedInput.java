package org.lexmill.corpus.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.system.BulkInputStream;
import org.lexmill.io.system.Mapper;

/**
 * Reads a file through one small mapping after another. That copies each byte once, where a stream
 * has the system copy it and then Java.
 *
 * <p>If the file is cut short meanwhile, Java throws an {@link InternalError} in the reading
 * thread, though perhaps only after the call has returned. Not thread-safe.
 */
final class MappedInput extends BulkInputStream {
  /** A mapping counts towards the process's memory, and many small ones are slow to make. */
  private static final int MAPPED_BYTES = 1 << 21;

  private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

  private final FileChannel file;
  private long position;
  private ByteBuffer mapped = NOTHING;
  private @Nullable Mapper mapper;
  private boolean refused;

  MappedInput(Path path, long offset) throws IOException {
    file = FileChannel.open(path);
    position = offset;
  }

  @Override
  public int read(byte[] into, int at, int count) throws IOException {
    if (!mapped.hasRemaining() && !refused) {
      mapNext();
    }
    int read = Math.min(count, mapped.remaining());
    if (read > 0) {
      mapped.get(into, at, read);
    } else {
      read = file.read(ByteBuffer.wrap(into, at, count), position);
    }
    position += Math.max(read, 0);
    return read;
  }

  private void mapNext() throws IOException {
    unmap();
    // Ending at round offsets lets the system map its large pages whole.
    long bytes = Math.min(MAPPED_BYTES - position % MAPPED_BYTES, file.size() - position);
    try {
      mapper = Mapper.forThisJdk();
      mapped = bytes > 0 ? mapper.map(file, position, bytes) : NOTHING;
    } catch (IOException | ReflectiveOperationException e) {
      refused = true; // as some mounted cloud stores do
    }
  }

  private void unmap() throws IOException {
    Mapper last = mapper;
    mapper = null;
    mapped = NOTHING;
    try {
      if (last != null) {
        last.unmapAll();
      }
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    try (file) {
      unmap();
    }
  }
}
