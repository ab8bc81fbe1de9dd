package org.lexmill.io.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.lexmill.io.spill.Spool;

/** A growing byte array that is always {@linkplain Bytes#PADDING padded}. */
public final class ByteWriter {
  /** The size at which a writer that feeds a stream is worth draining. */
  public static final int DRAIN_BYTES = 1 << 16;

  private static final int MAX_VARINT_BYTES = 10;
  private static final int MAX_DIGITS = 19;

  private byte[] bytes = new byte[64];
  private int size;
  private long drained;

  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /** Every byte written so far, drained or not. */
  public long position() {
    return drained + size;
  }

  /** Cuts the content, or takes in bytes that were put straight into {@link #reserve}'s array. */
  public void resize(int size) {
    this.size = size;
  }

  /** Makes room for more bytes after {@link #size}, and returns the array. */
  public byte[] reserve(int count) {
    if (count > bytes.length - Bytes.PADDING - size) {
      grow(count);
    }
    return bytes;
  }

  private void grow(int count) {
    long needed = (long) size + count + Bytes.PADDING;
    bytes = Arrays.copyOf(bytes, Math.toIntExact(needed + size / 2));
  }

  public void writeByte(int value) {
    reserve(1)[size++] = (byte) value;
  }

  public void write(byte[] source, int from, int to) {
    System.arraycopy(source, from, reserve(to - from), size, to - from);
    size += to - from;
  }

  /** Writes a few bytes of a padded array, more quickly than {@link #write} does. */
  public void writePadded(byte[] source, int from, int to) {
    byte[] out = reserve(to - from);
    int shift = size - from;
    int at = from;
    do {
      Bytes.putLong(out, shift + at, Bytes.getLong(source, at));
      Bytes.putLong(out, shift + at + Long.BYTES, Bytes.getLong(source, at + Long.BYTES));
      at += Bytes.PADDING;
    } while (at < to);
    size += to - from;
  }

  public void write(ByteWriter source) {
    write(source.bytes, 0, source.size);
  }

  /** Writes the low {@code count} bytes of a value, lowest first. */
  public void writeFixed(long value, int count) {
    Bytes.putLong(reserve(Long.BYTES), size, value);
    size += count;
  }

  /** Writes a value highest byte first, so that the bytes sort as unsigned values do. */
  public void writeSortable(long value) {
    writeFixed(Long.reverseBytes(value), Long.BYTES);
  }

  /** Writes 7 bits a byte, lowest first; a set top bit means that more follow. */
  public void writeVarint(long value) {
    byte[] out = reserve(MAX_VARINT_BYTES);
    int at = size;
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      out[at++] = (byte) (rest | 0x80);
    }
    out[at] = (byte) rest;
    size = at + 1;
  }

  /** Writes the digits of a value that is not negative. */
  public void writeDecimal(long value) {
    int digits = 1;
    for (long limit = 10; digits < MAX_DIGITS && value >= limit; limit *= 10) {
      digits++;
    }
    byte[] out = reserve(digits);
    long rest = value;
    for (int at = size + digits - 1; at >= size; at--, rest /= 10) {
      out[at] = (byte) ('0' + rest % 10);
    }
    size += digits;
  }

  /** Writes bytes after their count. */
  public void writeSized(byte[] source, int from, int to) {
    writeVarint(to - from);
    write(source, from, to);
  }

  public void writeSized(byte[] source) {
    writeSized(source, 0, source.length);
  }

  public void writeString(String value) {
    writeSized(value.getBytes(UTF_8));
  }

  /** Moves the content to a stream. */
  public void drain(OutputStream out) {
    try {
      out.write(bytes, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    drained += size;
    size = 0;
  }

  public void drainIfFull(OutputStream out) {
    if (size >= DRAIN_BYTES) {
      drain(out);
    }
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Moves a spool's content to the end of a stream that is fed through this writer. */
  public void move(Spool spool, OutputStream out) {
    if (spool.length() > 0) {
      ByteReader.of(spool).copy(spool.length(), this, out);
      spool.clear();
    }
  }
}
