package org.lexmill.files.checked;

import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.lexmill.io.LexmillException;
import org.lexmill.io.Place;
import org.lexmill.io.UsageException;

/**
 * The mapped files of one index, which are unmapped when it is closed or unreachable.
 *
 * <p>Reading an unmapped page would crash the JVM, so a thread holds one of some locks while it
 * copies bytes, and closing takes them all for good. Each thread tries a lock of its own first, on
 * a cache line of its own, so readers do not slow one another as one shared count would.
 */
public final class Mappings implements AutoCloseable {
  private static final Cleaner CLEANER = Cleaner.create();

  private static final int LOCKS =
      Integer.highestOneBit(Math.max(32, 4 * Runtime.getRuntime().availableProcessors()));

  /** Ints from one lock to the next: two cache lines, which processors fetch as a pair. */
  private static final int SPACING = 32;

  private static final int FREE = 0;
  private static final int HELD = 1;

  private final Path folder;
  private final Mapper mapper;
  private final AtomicIntegerArray locks = new AtomicIntegerArray(LOCKS * SPACING);
  private final Cleaner.Cleanable unmapping;
  private volatile boolean closed;

  public Mappings(Path folder) {
    this.folder = folder;
    try {
      mapper = Mapper.forThisJdk();
    } catch (ReflectiveOperationException e) {
      throw failure(folder, e);
    }
    unmapping = CLEANER.register(this, new Unmapping(folder, mapper, locks));
  }

  Path folder() {
    return folder;
  }

  /** Only the thread that opens the index may call it, and only until it is open. */
  ByteBuffer map(FileChannel channel, long start, long bytes) throws IOException {
    try {
      return mapper.map(channel, start, bytes);
    } catch (ReflectiveOperationException e) {
      throw failure(folder, e);
    }
  }

  public void checkOpen() {
    if (closed) {
      throw new UsageException(Place.of(folder), "the index is closed");
    }
  }

  /** Keeps the files mapped until the result is given to {@link #unlock}. */
  @SuppressWarnings("ThreadPriorityCheck") // the holder may need this core
  int lock() {
    for (int next = (int) Thread.currentThread().getId(); ; next++) {
      checkOpen();
      int lock = (next & (LOCKS - 1)) * SPACING;
      if (locks.compareAndSet(lock, FREE, HELD)) {
        return lock;
      }
      Thread.yield();
    }
  }

  void unlock(int lock) {
    try {
      locks.setRelease(lock, FREE);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** Waits for the reads that are under way, and refuses all later ones. */
  @Override
  public synchronized void close() {
    closed = true;
    unmapping.clean();
  }

  private static LexmillException failure(Path folder, Exception cause) {
    return new LexmillException(
        Place.of(folder), "this JVM cannot map or unmap files: " + cause, cause);
  }

  /** It must not refer to the mappings, or they would never be unreachable. */
  private record Unmapping(Path folder, Mapper mapper, AtomicIntegerArray locks)
      implements Runnable {
    @Override
    @SuppressWarnings("ThreadPriorityCheck") // the holder may need this core
    public void run() {
      for (int lock = 0; lock < locks.length(); lock += SPACING) {
        while (!locks.compareAndSet(lock, FREE, HELD)) {
          Thread.yield();
        }
      }
      try {
        mapper.unmapAll();
      } catch (Exception e) {
        throw failure(folder, e);
      }
    }
  }
}
