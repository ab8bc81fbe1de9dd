package org.lexmill.io.bytes;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds the fields of a small stored file: magic bytes and the format's version before
 * them, and a CRC-32C of all that after them. The frame is the same in every version, so that any
 * lexmill can tell a newer file from a damaged one.
 */
public final class Frame {
  /** The version that an intact file gives, and a reader of exactly its fields. */
  public record Content(long version, ByteReader fields) {}

  private final byte[] magic;

  public Frame(String magic) {
    this.magic = magic.getBytes(US_ASCII);
  }

  /** Whether some bytes start with the magic. */
  public boolean starts(byte[] bytes) {
    return bytes.length >= magic.length
        && Arrays.equals(bytes, 0, magic.length, magic, 0, magic.length);
  }

  /** Starts a file. The caller writes its fields, and then calls {@link #finish}. */
  public ByteWriter begin(int version) {
    ByteWriter out = new ByteWriter();
    out.write(magic, 0, magic.length);
    out.writeVarint(version);
    return out;
  }

  public byte[] finish(ByteWriter out) {
    out.writeFixed(checksum(out.array(), out.size()), Integer.BYTES);
    return out.toArray();
  }

  /** A file's content, or null if it lacks the magic or a version, or fails its checksum. */
  public @Nullable Content open(byte[] file) {
    int end = file.length - Integer.BYTES;
    if (end <= magic.length || !starts(file) || Bytes.getInt(file, end) != checksum(file, end)) {
      return null;
    }
    ByteReader in = new ByteReader(Arrays.copyOfRange(file, magic.length, end));
    try {
      return new Content(in.readVarint(), in);
    } catch (IndexOutOfBoundsException e) {
      return null;
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
