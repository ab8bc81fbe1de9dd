package org.lexmill.io.bytes;

import com.github.luben.zstd.ZstdCompressCtx;
import java.util.ServiceLoader;

/**
 * Makes zstd frames. Their bytes vary with zstd's version, so a jar that has to run behind another
 * version on the class path provides this service from a copy of its own. Not thread-safe.
 */
public interface FrameEncoder extends AutoCloseable {
  int LEVEL = 1;

  /** Passing over shorter matches costs 2% in size, and saves a tenth of the time each way. */
  int MIN_MATCH = 7;

  /** Compresses the start of an array into another that has room, and returns the frame's size. */
  int encode(byte[] block, int length, byte[] frame);

  /** The same, to the end of a writer. */
  default void encode(ByteWriter block, ByteWriter frames) {
    // More than zstd makes of bytes that do not compress.
    int room = block.size() + block.size() / 128 + 128;
    byte[] frame = new byte[room];
    frames.write(frame, 0, encode(block.array(), block.size(), frame));
  }

  @Override
  void close();

  static FrameEncoder open() {
    return ServiceLoader.load(FrameEncoder.class, FrameEncoder.class.getClassLoader())
        .findFirst()
        .orElseGet(FrameEncoder::fromClassPath);
  }

  private static FrameEncoder fromClassPath() {
    ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(LEVEL).setMinMatch(MIN_MATCH);
    return new FrameEncoder() {
      @Override
      public int encode(byte[] block, int length, byte[] frame) {
        return zstd.compressByteArray(frame, 0, frame.length, block, 0, length);
      }

      @Override
      public void close() {
        zstd.close();
      }
    };
  }
}
