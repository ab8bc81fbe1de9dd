package org.lexmill.query.parser;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.terms.TermPattern;
import org.lexmill.io.bytes.TaggedText;
import org.lexmill.query.Query;
import org.lexmill.query.parser.QueryTokens.Kind;
import org.lexmill.words.Layer;
import org.lexmill.words.WordRules;
import org.lexmill.words.forms.Analyzer;
import org.lexmill.words.forms.Normalizer;

/**
 * Turns a bare word or a quoted phrase into slots, by the index's word rules. Either may prove to
 * be one word, several, or none that the index keeps.
 */
final class PhraseReader {
  private final QueryText text;
  private final WordRules wordRules;
  private final FieldNames names;
  private final Map<Layer, Analyzer> analyzers = new EnumMap<>(Layer.class);
  private final Consumer<String> leftOut;

  // The layer of the word being read, and the rules that spell it.
  private Layer layer = Layer.WORD;
  private WordRules rules;

  // By position in the phrase being read: what must stand there, or null if any word may.
  private final List<@Nullable Query> slots = new ArrayList<>();

  // The positions from the first slot or lone star to the last. Stop words outside them are
  // dropped.
  private int first;
  private int end;

  /** The words of the phrase that take a position, but which the index does not keep. */
  private final List<String> stopped = new ArrayList<>();

  PhraseReader(QueryText text, WordRules rules, FieldNames names, Consumer<String> leftOut) {
    this.text = text;
    this.rules = rules;
    wordRules = rules;
    this.names = names;
    this.leftOut = leftOut;
  }

  /** The query for the current token, or null if it holds no word that the index keeps. */
  @Nullable Query read(QueryTokens tokens, Layer usual) {
    use(usual);
    slots.clear();
    stopped.clear();
    end = 0;
    int from = tokens.start();
    if (tokens.kind() == Kind.PHRASE) {
      readPhrase(from + 1, tokens.end() - 1);
    } else {
      refuseRange(from, tokens.end());
      readWord(from, tokens.end());
    }
    if (end == 0) {
      leftOut.accept(tokens.text());
      return null;
    }
    stopped.forEach(leftOut);
    return build(from);
  }

  private void refuseRange(int from, int to) {
    int dots = text.find("..", from, to);
    // A number and two dots is an open range, but with three it trails off.
    boolean open = dots > from && dots + 2 == to && Character.isDigit(text.at(dots - 1));
    if (open || (dots >= 0 && Character.isDigit(text.at(dots + 2)))) {
      throw text.fault(dots, "a range needs a field, as in year:1990..1999");
    }
  }

  private void readPhrase(int from, int to) {
    Layer usual = layer;
    for (int at = from; at < to; at++) {
      if (!text.isSpace(at)) {
        use(usual);
        at = readChoice(at, to);
      }
    }
  }

  /** Reads a word of a phrase, or several with bars between them, and returns where they end. */
  private int readChoice(int from, int to) {
    int place = slots.size();
    int at = readInPhrase(from, to);
    while (at < to && text.at(at) == '|') {
      int bar = at;
      boolean single = slots.size() == place + 1;
      at = readInPhrase(bar + 1, to);
      Query before = single && slots.size() == place + 2 ? slots.get(place) : null;
      Query after = before == null ? null : slots.remove(place + 1);
      if (before == null || after == null) {
        throw text.fault(bar, "in a phrase, | must have one indexed word on each side");
      }
      List<Query> choices =
          new ArrayList<>(before instanceof Query.Or ? before.children() : List.of(before));
      choices.add(after);
      slots.set(place, new Query.Or(choices));
      end = slots.size();
    }
    return at;
  }

  /** Reads a word, and returns its end. A layer's name before it holds for later choices too. */
  private int readInPhrase(int from, int to) {
    int start = from;
    int last = wordEnd(from, to);
    int colon = text.find(":", from, last - 1);
    String name = colon < 0 ? "" : text.plain(from, colon);
    Layer named = FieldNames.find(name, Layer.TAGS);
    if (named != null && !names.layers().contains(named)) {
      throw text.fault(from, names.unknown(name));
    } else if (named != null) {
      use(named);
      start = colon + 1;
      last = wordEnd(start, to);
    }
    int before = slots.size();
    readWord(start, last);
    if (slots.size() == before && text.typed(start, last).equals("?")) {
      leftOut.accept("?"); // it is punctuation here, but may have been meant as a wildcard
    } else if (slots.size() > before && end <= before) {
      stopped.add(text.typed(start, last));
    }
    return last;
  }

  private void use(Layer next) {
    layer = next;
    rules = next == Layer.WORD ? wordRules : wordRules.withLayer(next).withStemmer("");
  }

  private int wordEnd(int from, int to) {
    int at = text.regexEnd(from);
    if (at < 0 || at > to) {
      at = from;
      while (at < to && !text.isSpace(at) && text.at(at) != '|') {
        at++;
      }
    }
    return at;
  }

  private void readWord(int from, int to) {
    if (text.regexEnd(from) == to) {
      String spelled =
          TermPattern.spellRegex(text.typed(from + 1, to - 1), new Normalizer(rules)::spelling);
      text.made(from, () -> TermPattern.regex(spelled));
      add(new Query.Regex(spelled));
    } else if (!text.hasWildcard(from, to)
        || text.find("://", from, to) >= 0
        || text.typed(from, to).equals("?")) {
      addWords(text.plain(from, to));
    } else {
      for (String piece : PatternPieces.of(text.typed(from, to), rules)) {
        addPiece(piece, from, to);
      }
    }
  }

  private void addWords(String plain) {
    int before = slots.size();
    Analyzer analyzer = analyzers.computeIfAbsent(layer, absent -> new Analyzer(rules));
    // Only an escaped space gets here, and a token of a tagged corpus may hold one.
    String typed = rules.areTagged() ? plain.replace(' ', TaggedText.INNER_SPACE) : plain;
    for (Analyzer.Word word : analyzer.words(typed)) {
      padTo(before + word.position() - 1);
      add(new Query.Term(word.word()));
    }
    padTo(before + analyzer.positions());
  }

  private void padTo(int size) {
    while (slots.size() < size) {
      slots.add(null);
    }
  }

  private void addPiece(String piece, int from, int to) {
    QueryText own = new QueryText(piece);
    if (!own.hasWildcard(0, piece.length())) {
      addWords(own.plain(0, piece.length()));
    } else if (piece.chars().allMatch(c -> c == '*')) {
      if (text.typed(from, to).codePoints().anyMatch(Character::isLetterOrDigit)) {
        throw text.fault(
            text.find("*", from, to),
            "the word rules part this * from its word; a phrase such as \"spin *\" has any word there");
      }
      add(null);
    } else {
      String spelled = new Normalizer(rules).spelling(piece);
      TermPattern pattern = text.made(from, () -> TermPattern.wildcard(spelled));
      boolean comparesTerms = pattern.isPrefix() && rules.stemmer().isEmpty();
      add(comparesTerms ? new Query.Prefix(pattern.prefix()) : new Query.Wildcard(spelled));
    }
  }

  private void add(Query.@Nullable Word slot) {
    first = end == 0 ? slots.size() : first;
    slots.add(slot == null || layer == Layer.WORD ? slot : new Query.Tag(layer, slot));
    end = slots.size();
  }

  private Query build(int at) {
    List<Query> filled = new ArrayList<>();
    List<String> terms = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    for (int i = first; i < end; i++) {
      Query slot = slots.get(i);
      if (slot != null) {
        filled.add(slot);
        offsets.add(i - first);
      }
      if (slot instanceof Query.Term term) {
        terms.add(term.term());
      }
    }
    if (filled.isEmpty()) {
      throw text.fault(
          text.find("*", at, text.length()),
          "a lone * stands for any word only in a phrase that has an indexed word too");
    } else if (end - first == 1) {
      return filled.get(0);
    }
    boolean plain =
        terms.size() == filled.size() && slots.get(first) != null && slots.get(end - 1) != null;
    return plain
        ? new Query.Phrase(terms, offsets)
        : new Query.Sequence(filled, offsets, end - first);
  }
}
