package org.lexmill.spark;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexmill.io.bytes.FrameEncoder;
import org.lexmill.io.system.Failures;

/**
 * Compresses with lexmill's version of zstd, though Spark's comes first on the class path. Native
 * methods are bound by name, so the library cannot be shaded; its jar is a resource of this one,
 * with a class loader of its own.
 */
public final class PinnedZstd implements FrameEncoder {
  private static @Nullable ClassLoader loader;

  private final Closeable context;
  private final Method compress;

  public PinnedZstd() throws ReflectiveOperationException {
    Class<?> type = loader().loadClass("com.github.luben.zstd.ZstdCompressCtx");
    context = (Closeable) type.getConstructor().newInstance();
    type.getMethod("setLevel", int.class).invoke(context, LEVEL);
    type.getMethod("setMinMatch", int.class).invoke(context, MIN_MATCH);
    Class<?>[] twoRanges = {byte[].class, int.class, int.class, byte[].class, int.class, int.class};
    compress = type.getMethod("compressByteArray", twoRanges);
  }

  private static synchronized ClassLoader loader() {
    if (loader == null) {
      try (InputStream packed = PinnedZstd.class.getResourceAsStream("zstd-jni.jar")) {
        Path jar = Files.createTempFile("lexmill-zstd-", ".jar");
        jar.toFile().deleteOnExit();
        try (var out = Files.newOutputStream(jar)) {
          Objects.requireNonNull(packed).transferTo(out);
        }
        loader =
            new URLClassLoader(
                new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
      } catch (IOException e) {
        throw Failures.cannot("write", System.getProperty("java.io.tmpdir"), e);
      }
    }
    return loader;
  }

  @Override
  public int encode(byte[] block, int length, byte[] frame) {
    try {
      return (Integer) compress.invoke(context, frame, 0, frame.length, block, 0, length);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("zstd failed", e);
    }
  }

  @Override
  public void close() {
    try {
      context.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
