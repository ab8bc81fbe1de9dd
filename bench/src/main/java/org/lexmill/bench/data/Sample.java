package org.lexmill.bench.data;

import java.io.IOException;
import java.io.OutputStream;
import org.lexmill.generate.TextGenerator;
import org.lexmill.generate.TextGenerator.Options;

/** Documents of so many words on average, from the vocabulary of news. */
record Sample(int documents, long wordsInDocument) {
  /** Documents of 2 kB. */
  Sample(int documents) {
    this(documents, 380);
  }

  void write(OutputStream out) {
    Options news = Options.NEWS;
    long words = documents * wordsInDocument;
    TextGenerator.write(
        new Options(documents, words, news.vocabulary(), news.exponent(), news.seed()), out);
  }

  /** Each text is ASCII on one line, without quotes, backslashes or markup. */
  void forEach(Tsv.Visitor visitor) throws IOException {
    Tsv.forEach(this::write, visitor);
  }
}
