package org.lexmill.files.checked;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.util.ArrayList;
import java.util.List;

/**
 * Maps files, and unmaps them all at once. Java 17 can do that only through {@code Unsafe}, of
 * which Java 25 warns, so there an arena does it. Both are reached by reflection, as neither
 * compiles for every JDK. Not thread-safe.
 */
interface Mapper {
  ByteBuffer map(FileChannel channel, long start, long bytes)
      throws IOException, ReflectiveOperationException;

  /** Touching a buffer during or after this may crash the JVM. */
  void unmapAll() throws Exception;

  /** Arenas are older, but before Java 25 a CRC refuses the buffers of a shared one. */
  static Mapper forThisJdk() throws ReflectiveOperationException {
    return Runtime.version().feature() >= 25 ? new ByArena() : new ByUnsafe();
  }

  /** From Java 25 on. */
  final class ByArena implements Mapper {
    private final AutoCloseable arena;
    private final Method map;
    private final Method asBuffer;

    ByArena() throws ReflectiveOperationException {
      Class<?> type = Class.forName("java.lang.foreign.Arena");
      arena = (AutoCloseable) type.getMethod("ofShared").invoke(null);
      map = FileChannel.class.getMethod("map", MapMode.class, long.class, long.class, type);
      asBuffer = map.getReturnType().getMethod("asByteBuffer");
    }

    @Override
    public ByteBuffer map(FileChannel channel, long start, long bytes)
        throws IOException, ReflectiveOperationException {
      try {
        return (ByteBuffer)
            asBuffer.invoke(map.invoke(channel, MapMode.READ_ONLY, start, bytes, arena));
      } catch (InvocationTargetException e) {
        if (e.getCause() instanceof IOException cause) {
          throw cause;
        }
        throw e;
      }
    }

    @Override
    public void unmapAll() throws Exception {
      arena.close();
    }
  }

  /** Before Java 25. */
  final class ByUnsafe implements Mapper {
    private final List<ByteBuffer> buffers = new ArrayList<>();

    @Override
    public ByteBuffer map(FileChannel channel, long start, long bytes) throws IOException {
      ByteBuffer buffer = channel.map(MapMode.READ_ONLY, start, bytes);
      buffers.add(buffer);
      return buffer;
    }

    @Override
    public void unmapAll() throws ReflectiveOperationException {
      Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      unsafe.setAccessible(true);
      Method unmap = unsafe.getType().getMethod("invokeCleaner", ByteBuffer.class);
      for (ByteBuffer buffer : buffers) {
        unmap.invoke(unsafe.get(null), buffer);
      }
    }
  }
}
