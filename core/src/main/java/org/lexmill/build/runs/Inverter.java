package org.lexmill.build.runs;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.records.FieldBytes;
import org.lexmill.exchange.Node;
import org.lexmill.io.sort.KeySort;
import org.lexmill.scan.job.DocumentPlace;
import org.lexmill.scan.job.WordConsumer;
import org.lexmill.words.Layer;
import org.lexmill.words.forms.Edges;
import org.lexmill.words.vocabulary.Vocabulary;

/**
 * Logs one worker's word numbers, and decides where runs end.
 *
 * <p>Runs end between documents if they can. A document that alone outgrows the log or the
 * vocabulary, or that other workers share, is cut into fragments, each a run of its own.
 */
public final class Inverter implements WordConsumer<List<RunInfo>> {
  /** The kind of the parcels that hold runs. */
  public static final int RUN = 0;

  private final Vocabulary vocabulary;
  private final long vocabularyMemory;
  private final Node node;
  private final WordLog log;
  private final FieldLog fields;

  /** None unless the corpus is tagged. */
  private final TagLog[] tags;

  private SortedWords sorted = new SortedWords();
  private final RunKeeper runs;
  private final @Nullable FormKeeper forms;

  /** The first whole document in the log. */
  private DocumentPlace first = new DocumentPlace(0, 0);

  // The open document, and whether the log has only a part of it.
  private long piece;
  private int index;
  private boolean split;

  /** An inverter whose runs will go to about so many partitions. */
  public Inverter(
      Vocabulary vocabulary, long allMemory, Node node, boolean withPositions, int partitions) {
    this.vocabulary = vocabulary;
    this.node = node;
    runs = new RunKeeper(node, partitions);
    tags = new TagLog[vocabulary.isTagged() ? Layer.TAGS.size() : 0];
    // Each layer has a like share for its log and its vocabulary.
    long memory = allMemory / (1 + tags.length);
    Arrays.setAll(tags, i -> new TagLog(vocabulary, Layer.TAGS.get(i), memory, withPositions));
    log = new WordLog(memory / 2, withPositions);
    long formMemory = vocabulary.stems() ? memory / FormKeeper.SHARE : 0;
    forms = vocabulary.stems() ? new FormKeeper(vocabulary, formMemory, node) : null;
    vocabularyMemory = memory - log.memory() - formMemory;
    fields = new FieldLog(vocabularyMemory / 2, withPositions);
  }

  @Override
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  @Override
  public void begin(long piece, int index, int sets) {
    this.piece = piece;
    this.index = index;
    split = false;
  }

  @Override
  public void fields(FieldBytes values) {
    fields.open(values);
  }

  @Override
  public void part(String name) {
    fields.parts().begin(name);
  }

  @Override
  public void forms(byte[] window, Edges edges) {
    for (TagLog layer : tags) {
      layer.number(window, edges);
    }
  }

  @Override
  public void words(int[] numbers, int from, int to) {
    fields.parts().pass(numbers, from, to, vocabulary);
    reserve(to - from);
    log.add(numbers, from, to, vocabulary.keys().size());
    for (TagLog layer : tags) {
      layer.add(from, to);
    }
  }

  @Override
  public void weights(int[] numbers, int[] counts, int size) {
    reserve(size);
    log.addCounted(numbers, counts, size, vocabulary.keys().size());
  }

  private void reserve(int entries) {
    if (!hasRoom(entries)) {
      writeDocuments();
      if (!hasRoom(entries)) {
        writeFragment();
      }
    }
  }

  private boolean hasRoom(int entries) {
    boolean room = log.hasRoom(entries);
    for (TagLog layer : tags) {
      room &= layer.log.hasRoom(entries);
    }
    return room;
  }

  private boolean logsCanEndDocument() {
    boolean can = log.canEndDocument();
    for (TagLog layer : tags) {
      can &= layer.log.canEndDocument();
    }
    return can;
  }

  private void endInLogs(long length) {
    log.endDocument(length);
    for (TagLog layer : tags) {
      layer.log.endDocument(length);
    }
  }

  @Override
  public boolean endBatch() {
    if (vocabularyIsFull(vocabularyMemory)) {
      writeFragment();
      clearVocabulary();
    }
    return vocabularyIsFull(vocabularyMemory - vocabularyMemory / 8);
  }

  @Override
  public void makeRoom() {
    writeDocuments();
    clearVocabulary();
  }

  @Override
  public void end(long length, boolean whole) {
    if (split || !whole) {
      // The document's fields go with this fragment, which is a run by itself.
      writeDocuments();
      fields.endDocument(0, length);
      writeFragment();
      return;
    }
    if (!logsCanEndDocument() || !fields.canEndDocument(log.documents())) {
      writeDocuments();
    }
    if (log.documents() == 0) {
      first = new DocumentPlace(piece, index);
    }
    boolean full = fields.endDocument(log.documents(), length);
    endInLogs(length);
    if (full) {
      writeDocuments();
    }
  }

  @Override
  public void gap() {
    writeDocuments();
    runs.flush();
  }

  @Override
  public List<RunInfo> finish() {
    runs.addSummedTerms(sorted);
    if (forms != null) {
      forms.finish();
    }
    return runs.runs();
  }

  private boolean vocabularyIsFull(long memory) {
    for (TagLog layer : tags) {
      if (layer.isFull()) {
        return true;
      }
    }
    // A word has its ints in the log, and is either being sorted or, twice over, being merged.
    long others = vocabulary.keys().memory() + fields.held();
    return vocabulary.isFull(
        memory - others, log.bytesPerWord() + KeySort.BYTES_PER_KEY + SortedWords.BYTES_PER_SUM);
  }

  private void clearVocabulary() {
    runs.addSummedTerms(sorted);
    vocabulary.clear();
    for (TagLog layer : tags) {
      layer.clearVocabulary();
    }
    sorted = new SortedWords();
  }

  private void writeDocuments() {
    if (log.documents() > 0) {
      writeRun(first, false);
    }
  }

  private void writeFragment() {
    writeDocuments();
    endInLogs(0);
    writeRun(new DocumentPlace(piece, index), true);
    split = true;
  }

  private void writeRun(DocumentPlace start, boolean fragment) {
    RunWriter run = new RunWriter(node.scratch());
    int positions = log.endedPositions();
    sorted.update(vocabulary.keys());
    int words = log.invert(vocabulary.keys().size(), sorted, runs.sumsTerms(fragment), run);
    fields.invert(run);
    for (TagLog layer : tags) {
      layer.invert(run);
    }
    runs.add(run, start, fragment, positions, words);
  }
}
