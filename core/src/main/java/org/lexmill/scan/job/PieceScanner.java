package org.lexmill.scan.job;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.records.Document;
import org.lexmill.corpus.records.DocumentSink;
import org.lexmill.corpus.records.FieldBytes;
import org.lexmill.corpus.records.PieceTally;
import org.lexmill.corpus.spans.Piece;
import org.lexmill.io.UsageException;
import org.lexmill.words.WordRules;
import org.lexmill.words.forms.Edges;
import org.lexmill.words.forms.FormScanner;
import org.lexmill.words.vocabulary.Vocabulary;

/**
 * Takes one worker's pieces from bytes to word numbers, and counts what it meets.
 *
 * <p>Short documents share a window of the scanner, so that their look-ups form one batch whose
 * cache misses overlap. They wait in a queue until that window is full, and the consumer is then
 * given each one's part of the batch.
 */
final class PieceScanner implements DocumentSink {
  private static final int QUEUE = 1 << 10;

  /** Fields do not fill the window as text does, so few documents' may wait. */
  private static final int MAX_WAITING_FIELDS = 1 << 6;

  private static final long UNFINISHED = Long.MAX_VALUE;

  private final FormScanner forms;
  private final Vocabulary vocabulary;
  private final WordConsumer<?> consumer;
  private final DocumentKeeper keeper;

  private final boolean needsTags;

  /** Null unless the documents are vectors. */
  private final @Nullable VectorFeeder vectors;

  private final int[] numbers = new int[Vocabulary.MAX_BATCH];

  // The queue: where each document's text ends, and its sets. The consumer has the first open.
  // A document has a further entry for each named part, whose name is with the entry before.
  private final long[] textEnds = new long[QUEUE + 1];
  private final int[] sets = new int[QUEUE + 1];
  private final @Nullable String[] nextParts = new String[QUEUE + 1];
  private final ArrayDeque<FieldBytes> fields = new ArrayDeque<>();
  private final boolean[] hasFields = new boolean[QUEUE + 1];
  private int first;
  private int queued;

  private long label;
  private ScanCounts totals = new ScanCounts();
  private boolean continues;
  private long firstLength;
  private boolean wantsRoom;

  /** Whether the consumer has a document open, which may have begun in an earlier piece. */
  private boolean open;

  private boolean startedHere;
  private boolean seenFromStart;
  private long lengthInPiece;
  private long length;

  PieceScanner(WordRules rules, WordConsumer<?> consumer, DocumentKeeper keeper) {
    forms = new FormScanner(rules, this::number);
    vocabulary = consumer.vocabulary();
    this.consumer = consumer;
    this.keeper = keeper;
    needsTags = rules.areTagged();
    vectors = rules.areVectors() ? new VectorFeeder(consumer, rules.scale()) : null;
  }

  PieceReport scan(Piece piece) {
    label = piece.label();
    totals = new ScanCounts();
    continues = false;
    firstLength = 0;
    PieceTally tally = piece.read(this);
    drain();
    keeper.endPiece(label);
    long openLength = open && startedHere ? lengthInPiece : -1;
    return new PieceReport(label, continues, firstLength, openLength, totals, tally);
  }

  /** Says that the next piece does not follow the last. */
  void gap() {
    if (open) {
      consumer.end(length, false);
      open = false;
    }
    consumer.gap();
  }

  @Override
  public void begin(Document document) {
    if (needsTags && !document.tagged) {
      throw new UsageException(
          "documents in memory have no tags, but the word rules take tagged tokens");
    }
    keeper.begin(document);
    hasFields[queued] = !document.continued && !document.fields.isEmpty();
    if (hasFields[queued]) {
      fields.add(document.fields);
    }
    enqueue(document.sets);
    if (queued == 1) {
      beginFirst(!document.continued);
    }
    if (vectors != null && document.vector != null) {
      lengthInPiece = vectors.feed(document.vector);
      wantsRoom = vectors.wantsRoom();
    } else if (vectors != null || document.vector != null) {
      throw new UsageException("vectors and texts cannot be counted together");
    }
  }

  private void enqueue(int itsSets) {
    textEnds[queued] = UNFINISHED;
    nextParts[queued] = null;
    sets[queued++] = itsSets;
  }

  @Override
  public void part(String name) {
    keeper.part(name);
    int itsSets = sets[queued - 1];
    nextParts[queued - 1] = name;
    textEnds[queued - 1] = forms.separate();
    if (queued >= QUEUE) {
      endFinished();
      first = 0;
      queued = 0;
    }
    enqueue(itsSets);
  }

  @Override
  public void text(byte[] bytes, int from, int to) {
    keeper.text(bytes, from, to);
    if (!startedHere) {
      consumer.text(bytes, from, to);
    }
    forms.add(bytes, from, to);
  }

  @Override
  public void end() {
    keeper.end();
    textEnds[queued - 1] = forms.separate();
    if (queued >= QUEUE
        || fields.size() >= MAX_WAITING_FIELDS
        || wantsRoom
        || !startedHere
        || vectors != null) {
      drain();
    }
  }

  /** Gives the consumer all that is queued. Only a piece's last document can be unfinished. */
  private void drain() {
    endFinished();
    if (first < queued) {
      keeper.end();
      endPart();
    } else if (wantsRoom && !open) {
      consumer.makeRoom();
      wantsRoom = false;
    }
    first = 0;
    queued = 0;
  }

  private void endFinished() {
    forms.finish();
    while (first < queued && textEnds[first] != UNFINISHED) {
      endFirst();
    }
  }

  private void beginFirst(boolean startsHere) {
    startedHere = startsHere;
    continues |= !startsHere;
    lengthInPiece = 0;
    if (!open) {
      consumer.begin(label, startsHere ? (int) totals.documents : -1, sets[first]);
      open = true;
      seenFromStart = startsHere;
      length = 0;
    }
    if (startsHere) {
      totals.documents++;
      totals.documentsBySets[sets[first]]++;
    }
    if (hasFields[first]) {
      consumer.fields(fields.remove());
    }
  }

  private void endFirst() {
    String nextPart = nextParts[first];
    if (nextPart != null) {
      consumer.part(nextPart);
      first++;
      return;
    }
    endPart();
    if (startedHere && length == 0) {
      totals.emptyDocuments++;
    }
    consumer.end(length, seenFromStart);
    open = false;
    if (++first < queued) {
      beginFirst(true);
    }
  }

  private void endPart() {
    keeper.length(lengthInPiece);
    length += lengthInPiece;
    totals.words += lengthInPiece;
    totals.wordsBySets[sets[first]] += lengthInPiece;
    if (!startedHere) {
      firstLength = lengthInPiece;
    }
  }

  private void number(byte[] window, Edges edges, long offset) {
    vocabulary.number(window, edges, numbers);
    consumer.forms(window, edges);
    consumer.beginBatch(numbers, edges.count());
    for (int from = 0; ; endFirst()) {
      int to = edges.firstPast(from, textEnds[first] - offset);
      lengthInPiece += to - from - (vocabulary.leavesOut() ? countLeftOut(from, to) : 0);
      consumer.words(numbers, from, to);
      if (to == edges.count()) {
        break;
      }
      from = to;
    }
    wantsRoom = consumer.endBatch();
  }

  private int countLeftOut(int from, int to) {
    int stopped = 0;
    int leftOut = 0;
    for (int i = from; i < to; i++) {
      stopped += (numbers[i] - Vocabulary.TOO_LONG) >>> 31;
      leftOut += (numbers[i] - Vocabulary.FIRST_WORD) >>> 31;
    }
    totals.stopWords += stopped;
    totals.longWords += leftOut - stopped;
    return leftOut;
  }
}
