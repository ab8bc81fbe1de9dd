package org.lexmill.scan.job;

import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.records.FieldBytes;
import org.lexmill.io.UsageException;
import org.lexmill.words.forms.Edges;
import org.lexmill.words.vocabulary.Vocabulary;

/**
 * What a job does with one worker's documents.
 *
 * <p>A long document may be split among workers. Each is then given a fragment of it: a document
 * whose {@code index} is -1, or which ends without being whole, or both.
 *
 * @param <R> what the worker reports at the end
 */
public interface WordConsumer<R> {
  /** Numbers the words. The consumer may clear it in {@link #endBatch} and {@link #makeRoom}. */
  Vocabulary vocabulary();

  /** A keeper that works together with this consumer, in place of the job's; or null. */
  default @Nullable DocumentKeeper keeper() {
    return null;
  }

  /** Starts the document at a {@link DocumentPlace}, which belongs to a mask of sets. */
  void begin(long piece, int index, int sets);

  /** Follows {@link #begin} if the document starts here and has fields, which the job keeps. */
  default void fields(FieldBytes fields) {}

  /**
   * Says that the next position starts a named part of the document, which may be empty. No phrase
   * or run of words goes on from one part into the next.
   */
  default void part(String name) {}

  /** Sees the text of a document that started in an earlier piece, ahead of its words. */
  default void text(byte[] bytes, int from, int to) {}

  /** Sees the text and the forms of the next batch, which are in step with its numbers. */
  default void forms(byte[] window, Edges edges) {}

  /** Sees a batch of word numbers, of any number of documents, before it is given them in parts. */
  default void beginBatch(int[] numbers, int count) {}

  /** Takes a number for each of the document's next positions. */
  void words(int[] numbers, int from, int to);

  /** Takes some tokens of a document that is a vector, and the count of each, which is over 0. */
  default void weights(int[] numbers, int[] counts, int size) {
    throw new UsageException("this job needs words in their order, and vectors have none");
  }

  /**
   * Ends the batch, inside a document.
   *
   * @return whether the vocabulary is nearly full, so that {@link #makeRoom} is wanted
   */
  boolean endBatch();

  /** Clears the vocabulary between documents, which spares one from being split soon after. */
  void makeRoom();

  /** Ends what this worker sees of the document, which is {@code length} words. */
  void end(long length, boolean whole);

  /** Says that the next document does not follow the last in the collection, or that none does. */
  void gap();

  R finish();
}
