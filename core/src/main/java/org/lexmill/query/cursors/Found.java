package org.lexmill.query.cursors;

/** Which of some {@link Candidates} a clause matches, and what it scores in them. */
final class Found {
  /** Into the candidates, ascending. */
  int[] indexes = {};

  long[] scores = {};

  /** Room for a term's counts. */
  int[] counts = {};

  private int[] documents = {};

  int size;

  /** Empties it, and makes room for all of some candidates. */
  void reset(Candidates candidates) {
    size = 0;
    if (indexes.length <= candidates.size) {
      indexes = new int[2 * candidates.size + 1];
      scores = new long[indexes.length];
      counts = new int[indexes.length];
    }
  }

  /** The documents that were found, until the next call. */
  int[] documentsAmong(Candidates candidates) {
    documents = documents.length < size ? new int[indexes.length] : documents;
    for (int i = 0; i < size; i++) {
      documents[i] = candidates.documents[indexes[i]];
    }
    return documents;
  }

  void add(int index, long score) {
    indexes[size] = index;
    scores[size++] = score;
  }
}
