package org.lexmill;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexmill.build.IndexOptions;
import org.lexmill.ciff.Ciff;
import org.lexmill.corpus.InputOptions;
import org.lexmill.corpus.InputOptions.Format;
import org.lexmill.exchange.Progress;
import org.lexmill.exchange.Resources;
import org.lexmill.index.Index;
import org.lexmill.io.LexmillException;
import org.lexmill.testing.IndexContent;
import org.lexmill.testing.WatchedFileSystem;
import org.lexmill.words.WordRules;

/** A file that changes under a job fails it, and never gives a blend of old and new. */
class ChangingInputTest {
  /** Eight bytes that are a record of each format here. */
  private static final String RECORD = "123\t456\n";

  private static final Resources ONE_THREAD = Resources.defaults().withThreads(1);

  enum Change {
    GROWS,
    SHRINKS,
    IS_REWRITTEN,
    IS_REPLACED,
    VANISHES;

    /** Leaves a file that is still well formed. */
    void apply(Path file) throws IOException {
      byte[] bytes = Files.readAllBytes(file);
      switch (this) {
        case GROWS -> Files.writeString(file, RECORD, APPEND);
        case SHRINKS -> Files.write(file, Arrays.copyOf(bytes, bytes.length - RECORD.length()));
        case IS_REWRITTEN -> Files.write(file, bytes);
        case IS_REPLACED ->
            Files.move(Files.write(file.resolveSibling("next"), bytes), file, REPLACE_EXISTING);
        case VANISHES -> Files.delete(file);
      }
    }
  }

  @TempDir Path temp;

  private static Path aged(Path file) throws IOException {
    return Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
  }

  /** Makes a change once, as the scan starts or when it has read its first piece. */
  private static Progress changing(Change change, Path file, boolean atStart) {
    AtomicBoolean done = new AtomicBoolean();
    return new Progress() {
      @Override
      public void start(String phase, long bytes) {
        if (atStart) {
          advance(0);
        }
      }

      @Override
      public void advance(long bytes) {
        try {
          if (!done.getAndSet(true)) {
            change.apply(file);
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  private void indexFails(Change change, Format format, int records, boolean atStart)
      throws IOException {
    // Binary pairs are refused if they look like text.
    String record = format == Format.BINARY_PAIRS ? "\1\0\0\0\2\0\0\0" : RECORD;
    Path file = aged(Files.writeString(temp.resolve("in"), record.repeat(records)));
    Lexmill mill =
        Lexmill.defaults()
            .withResources(ONE_THREAD)
            .withInput(InputOptions.defaults().withFormat(format).withPieceBytes(1024));
    IndexOptions options =
        (format.isPairs() ? IndexOptions.forPairs() : IndexOptions.defaults()).withOverwrite(true);
    Path folder = temp.resolve("index");
    mill.index(List.of(file.toString()), folder, options);
    Map<String, String> before = IndexContent.files(folder);
    Lexmill disturbed = mill.withProgress(changing(change, file, atStart));
    assertThatThrownBy(
            () -> disturbed.index(List.of(file.toString()), folder, options), "%s", format)
        .isInstanceOf(LexmillException.class)
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(change == Change.VANISHES ? "o such file" : "changed while");
    assertThat(IndexContent.files(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource
  void aLargeFile(Change change) throws IOException {
    for (Format format : List.of(Format.TEXT, Format.LINES, Format.PAIRS, Format.BINARY_PAIRS)) {
      indexFails(change, format, 1000, true);
      indexFails(change, format, 1000, false);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GROWS", "SHRINKS", "VANISHES"})
  void aSmallFileThatIsListedButNotYetRead(Change change) throws IOException {
    indexFails(change, Format.LINES, 4, true);
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatIsImported(Change change) throws IOException {
    Path source = temp.resolve("source");
    String input = Files.writeString(temp.resolve("in.tsv"), RECORD).toString();
    Lexmill.defaults().index(List.of(input), source, IndexOptions.defaults());
    Path file = temp.resolve("in.ciff");
    try (OutputStream out = Files.newOutputStream(file)) {
      Ciff.export(Index.open(source), out, false, ONE_THREAD);
    }
    aged(file);
    AtomicBoolean done = new AtomicBoolean();
    Path folder =
        new WatchedFileSystem(
                (step, path) -> {
                  if (step == WatchedFileSystem.Step.RENAME && !done.getAndSet(true)) {
                    change.apply(file);
                  }
                })
            .watch(temp.resolve("index"));
    assertThatThrownBy(
            () ->
                Ciff.importIndex(
                    file, folder, WordRules.defaults(), IndexOptions.defaults(), ONE_THREAD))
        .isInstanceOf(LexmillException.class)
        .hasMessageStartingWith(file.toString());
    assertThat(folder).doesNotExist();
  }
}
