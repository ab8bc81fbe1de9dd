package org.lexmill.io.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.lexmill.io.spill.ByteSource;

/**
 * Reads what a {@link ByteWriter} wrote, from a stream of known length, through a padded buffer.
 */
public final class ByteReader {
  /** The buffer size past which reading gets no faster. */
  public static final int BUFFER_BYTES = 1 << 15;

  private final InputStream source;
  private final long length;
  private long unread;
  private byte[] buffer;
  private int at;
  private int limit;

  public ByteReader(InputStream source, long length, int bufferBytes) {
    this.source = source;
    this.length = length;
    unread = length;
    buffer = new byte[(int) Math.min(length, bufferBytes) + Bytes.PADDING];
  }

  public ByteReader(byte[] bytes) {
    this(InputStream.nullInputStream(), bytes.length, bytes.length);
    System.arraycopy(bytes, 0, buffer, 0, bytes.length);
    limit = bytes.length;
    unread = 0;
  }

  public static ByteReader of(ByteSource source) {
    return of(source, BUFFER_BYTES);
  }

  public static ByteReader of(ByteSource source, int bufferBytes) {
    return new ByteReader(source.stream(), source.length(), bufferBytes);
  }

  /** The buffer. Any read may replace it or move its content. */
  public byte[] array() {
    return buffer;
  }

  public long position() {
    return length - remaining();
  }

  public long remaining() {
    return unread + limit - at;
  }

  public boolean hasMore() {
    return at < limit || unread > 0;
  }

  /** Puts the next bytes in {@link #array} without consuming them, and returns their offset. */
  public int peek(int count) {
    if (count > limit - at) {
      fill(count);
    }
    return at;
  }

  /** Consumes the next bytes, and returns their offset in {@link #array}. */
  public int take(int count) {
    int from = peek(count);
    at = from + count;
    return from;
  }

  private void fill(int count) {
    if (count > remaining()) {
      throw new IndexOutOfBoundsException(count + " bytes wanted, " + remaining() + " left");
    }
    byte[] old = buffer;
    if (count > buffer.length - Bytes.PADDING) {
      buffer = new byte[count + Bytes.PADDING];
    }
    System.arraycopy(old, at, buffer, 0, limit - at);
    limit -= at;
    at = 0;
    try {
      while (limit < count) {
        int room = (int) Math.min(unread, buffer.length - Bytes.PADDING - limit);
        int read = source.read(buffer, limit, room);
        if (read < 0) {
          throw new IOException("a stream ended " + unread + " bytes early");
        }
        limit += read;
        unread -= read;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int readByte() {
    int from = take(1);
    return buffer[from] & 0xFF;
  }

  public long readFixed(int count) {
    int from = take(count);
    return Bytes.getLong(buffer, from, count);
  }

  public long readVarint() {
    if (at < limit && buffer[at] >= 0) {
      return buffer[at++];
    }
    long eight = Bytes.getLong(buffer, at);
    int bits = Long.numberOfTrailingZeros(~eight & Bytes.HIGHS) + 1;
    if (bits > Long.SIZE || bits / Byte.SIZE > limit - at) {
      return readVarintSlowly();
    }
    at += bits / Byte.SIZE;
    // Closes the gaps between groups of 7 bits, then of 14, then of 28.
    long value = eight & -1L >>> -bits;
    value = (value & 0x007F007F007F007FL) | (value & 0x7F007F007F007F00L) >>> 1;
    value = (value & 0x00003FFF00003FFFL) | (value & 0x3FFF00003FFF0000L) >>> 2;
    return (value & 0x000000000FFFFFFFL) | (value & 0x0FFFFFFF00000000L) >>> 4;
  }

  /** For one of over eight bytes, or one that the buffer has only a part of. */
  private long readVarintSlowly() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      int next = readByte();
      value |= (next & 0x7FL) << Objects.checkIndex(shift, Long.SIZE);
      if (next < 0x80) {
        return value;
      }
    }
  }

  /** Reads a varint that was written from an int. */
  public int readInt() {
    return Math.toIntExact(readVarint());
  }

  public byte[] readSized() {
    int count = readInt();
    int from = take(count);
    return Arrays.copyOfRange(buffer, from, from + count);
  }

  public String readString() {
    return new String(readSized(), UTF_8);
  }

  /** Reads a count, and then that many items. */
  public <T> List<T> readList(Function<ByteReader, T> item) {
    List<T> items = new ArrayList<>();
    for (int left = readInt(); left > 0; left--) {
      items.add(item.apply(this));
    }
    return items;
  }

  /** Passes over bytes, however many there are. */
  public void skip(long count) {
    for (long left = count; left > 0; ) {
      peek(1);
      int step = (int) Math.min(left, limit - at);
      at += step;
      left -= step;
    }
  }

  /** Moves bytes to a writer, and on through it to a stream, however many there are. */
  public void copy(long count, ByteWriter through, OutputStream out) {
    for (long left = count; left > 0; ) {
      peek(1);
      int step = (int) Math.min(left, limit - at);
      int from = take(step);
      through.write(buffer, from, from + step);
      through.drainIfFull(out);
      left -= step;
    }
  }
}
