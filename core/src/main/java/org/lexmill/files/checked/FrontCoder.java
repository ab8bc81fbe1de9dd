package org.lexmill.files.checked;

import java.util.Objects;
import org.lexmill.io.bytes.ByteReader;
import org.lexmill.io.bytes.ByteWriter;
import org.lexmill.io.bytes.Bytes;

/**
 * Codes each key of a series as what it shares with the one before, and the rest.
 *
 * <p>One byte holds both lengths, four bits each. Where one is 15 or more, a varint of the excess
 * follows. Then come the bytes that are not shared.
 */
public final class FrontCoder {
  private static final int ESCAPE = 15;

  private final ByteWriter key = new ByteWriter();

  /** The key last written or read. */
  public ByteWriter key() {
    return key;
  }

  /** Makes the next key stand alone, so that reading can start at it. */
  public void restart() {
    key.resize(0);
  }

  /** Writes a key from a padded array. */
  public void write(byte[] next, int from, int to, ByteWriter out) {
    int shared = Bytes.sharedPrefix(key.array(), 0, next, from, Math.min(key.size(), to - from));
    int rest = to - from - shared;
    out.writeByte(Math.min(shared, ESCAPE) << 4 | Math.min(rest, ESCAPE));
    if (shared >= ESCAPE) {
      out.writeVarint(shared - ESCAPE);
    }
    if (rest >= ESCAPE) {
      out.writeVarint(rest - ESCAPE);
    }
    out.write(next, from + shared, to);
    key.resize(shared);
    key.write(next, from + shared, to);
  }

  /**
   * Reads the coded key at an offset of a padded array, and returns where it ends; or -1 if it has
   * a length that takes more than a byte.
   */
  public int read(byte[] coded, int from) {
    int at = from + 1;
    int shared = coded[from] >>> 4 & ESCAPE;
    int rest = coded[from] & ESCAPE;
    if ((shared == ESCAPE && (shared += coded[at++]) < ESCAPE)
        || (rest == ESCAPE && (rest += coded[at++]) < ESCAPE)) {
      return -1;
    }
    key.resize(Objects.checkIndex(shared, key.size() + 1));
    key.writePadded(coded, at, at + rest);
    return at + rest;
  }

  /** True if the key ends with up to eight bytes, given lowest first, and seldom otherwise. */
  public boolean endsWith(long bytes, int count) {
    return Bytes.getLong(key.array(), Math.max(0, key.size() - count), count) == bytes;
  }

  public void read(ByteReader in) {
    int lengths = in.readByte();
    int shared = lengths >>> 4;
    int rest = lengths & ESCAPE;
    shared += shared == ESCAPE ? in.readInt() : 0;
    rest += rest == ESCAPE ? in.readInt() : 0;
    int from = in.take(rest);
    key.resize(Objects.checkIndex(shared, key.size() + 1));
    key.write(in.array(), from, from + rest);
  }
}
