package org.lexmill.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and scores a query's matches by trying every place of every document. */
final class SpanOracle {
  /** A word of a document. A stop word has no term. */
  record Token(String word, @Nullable String term, String part) {}

  record Span(int first, int last) implements Comparable<Span> {
    @Override
    public int compareTo(Span other) {
      return first != other.first ? first - other.first : last - other.last;
    }
  }

  private final List<List<Token>> documents;
  private final Map<Query, Set<String>> terms = new HashMap<>();

  SpanOracle(List<List<Token>> documents) {
    this.documents = documents;
  }

  Set<String> termsOf(Query word) {
    return terms.computeIfAbsent(
        word,
        absent -> {
          Pattern pattern = Pattern.compile(expression(word));
          boolean onTerms = word instanceof Query.Term || word instanceof Query.Prefix;
          return documents.stream()
              .flatMap(List::stream)
              .distinct()
              .filter(t -> t.term != null && pattern.matcher(onTerms ? t.term : t.word).matches())
              .map(Token::term)
              .collect(Collectors.toSet());
        });
  }

  private static String expression(Query word) {
    if (word instanceof Query.Wildcard wildcard) {
      return wildcard.pattern().replace("*", ".*").replace('?', '.');
    } else if (word instanceof Query.Regex regex) {
      return regex.expression();
    }
    return word instanceof Query.Term term ? term.term() : ((Query.Prefix) word).prefix() + ".*";
  }

  /** Whether a text satisfies a query. */
  private boolean holds(Query query, List<Token> text, @Nullable String part) {
    if (query instanceof Query.Part named) {
      return holds(named.clause(), text, named.name());
    } else if (query instanceof Query.Not not) {
      return !holds(not.clause(), text, part);
    } else if (query instanceof Query.And) {
      return query.children().stream().allMatch(child -> holds(child, text, part));
    } else if (query instanceof Query.Or || query instanceof Query.Boost) {
      return query.children().stream().anyMatch(child -> holds(child, text, part));
    }
    return !spans(query, text, part).isEmpty();
  }

  /** The matches through which a text satisfies a query. */
  NavigableSet<Span> spans(Query query, List<Token> text, @Nullable String part) {
    NavigableSet<Span> found = new TreeSet<>();
    if (query instanceof Query.Word) {
      Set<String> fitting = termsOf(query);
      IntStream.rangeClosed(1, text.size())
          .filter(at -> fitting.contains(text.get(at - 1).term))
          .forEach(at -> found.add(new Span(at, at)));
    } else if (query instanceof Query.Phrase phrase) {
      return spans(asSequence(phrase), text, part);
    } else if (query instanceof Query.Sequence phrase) {
      for (int at = 1; at + phrase.length() - 1 <= text.size(); at++) {
        found.add(new Span(at, at + phrase.length() - 1));
      }
      for (int i = 0; i < phrase.slots().size(); i++) {
        Set<Span> slot = spans(phrase.slots().get(i), text, part);
        int offset = phrase.offsets().get(i);
        found.removeIf(span -> !slot.contains(new Span(span.first + offset, span.first + offset)));
      }
    } else if (query instanceof Query.Near near) {
      NavigableSet<Span> left = spans(near.left(), text, part);
      NavigableSet<Span> right = spans(near.right(), text, part);
      NavigableSet<Span> all = pairs(left, right, near.distance());
      all.addAll(pairs(right, left, near.distance()));
      for (Span span : all) {
        Set<Span> inside = all.subSet(new Span(span.first, 0), new Span(span.last, 0));
        if (inside.stream().noneMatch(other -> other.last <= span.last && !other.equals(span))) {
          found.add(span);
        }
      }
    } else if (query instanceof Query.Part named) {
      return spans(named.clause(), text, named.name());
    } else if (query instanceof Query.And
        ? holds(query, text, part)
        : !(query instanceof Query.Not)) {
      query.children().forEach(child -> found.addAll(spans(child, text, part)));
    }
    found.removeIf(
        span -> {
          String own = text.get(span.first - 1).part;
          return !own.equals(text.get(span.last - 1).part) || (part != null && !own.equals(part));
        });
    return found;
  }

  private static NavigableSet<Span> pairs(
      NavigableSet<Span> earlier, NavigableSet<Span> later, int distance) {
    NavigableSet<Span> pairs = new TreeSet<>();
    for (Span a : earlier) {
      for (Span b : later.subSet(new Span(a.last + 1, 0), new Span(a.last + distance + 1, 0))) {
        pairs.add(new Span(a.first, b.last));
      }
    }
    return pairs;
  }

  private static Query asSequence(Query.Phrase phrase) {
    List<Query> slots = new ArrayList<>();
    phrase.terms().forEach(term -> slots.add(new Query.Term(term)));
    return new Query.Sequence(slots, phrase.offsets(), phrase.offsets().get(slots.size() - 1) + 1);
  }

  /** By document, its BM25 score, or NaN if it does not match. */
  double[] scores(Query query, @Nullable String part) {
    double[] scores = new double[documents.size()];
    if (query instanceof Query.Part named) {
      return scores(named.clause(), named.name());
    } else if (query instanceof Query.Boost boost) {
      return Arrays.stream(scores(boost.clause(), part)).map(s -> s * boost.weight()).toArray();
    } else if (query instanceof Query.And
        || query instanceof Query.Or
        || query instanceof Query.Not) {
      List<double[]> clauses = query.children().stream().map(each -> scores(each, part)).toList();
      for (int i = 0; i < scores.length; i++) {
        int document = i;
        double[] found =
            clauses.stream().mapToDouble(each -> each[document]).filter(Double::isFinite).toArray();
        boolean matches =
            query instanceof Query.And
                ? found.length == clauses.size()
                : found.length > 0 == query instanceof Query.Or;
        scores[i] = matches ? Arrays.stream(found).sum() : Double.NaN;
      }
      return scores;
    }
    long[] lengths = documents.stream().mapToLong(text -> length(text, part)).toArray();
    long withWords = Arrays.stream(lengths).filter(length -> length > 0).count();
    double average = (double) Arrays.stream(lengths).sum() / withWords;
    double idf = idf(query, part, withWords);
    for (int i = 0; i < scores.length; i++) {
      int count = spans(query, documents.get(i), part).size();
      double norm = 0.9 * (0.6 + 0.4 * lengths[i] / average);
      scores[i] = count == 0 ? Double.NaN : idf * count / (count + norm);
    }
    return scores;
  }

  private static long length(List<Token> text, @Nullable String part) {
    return text.stream()
        .filter(t -> t.term != null && (part == null || t.part.equals(part)))
        .count();
  }

  private double idf(Query query, @Nullable String part, long all) {
    if (query instanceof Query.Word || query instanceof Query.Or) {
      return Math.log((all + 1) / (holding(query, part) + 0.5));
    }
    Query whole = query instanceof Query.Phrase phrase ? asSequence(phrase) : query;
    return whole.children().stream().mapToDouble(child -> idf(child, part, all)).sum();
  }

  private long holding(Query query, @Nullable String part) {
    if (query instanceof Query.Word) {
      Map<String, Long> holding = new HashMap<>();
      Set<String> fitting = termsOf(query);
      for (List<Token> text : documents) {
        text.stream()
            .filter(t -> fitting.contains(t.term) && (part == null || t.part.equals(part)))
            .map(Token::term)
            .distinct()
            .forEach(term -> holding.merge(term, 1L, Long::sum));
      }
      return holding.values().stream().max(Long::compare).orElse(0L);
    }
    Query whole = query instanceof Query.Phrase phrase ? asSequence(phrase) : query;
    var counts = whole.children().stream().mapToLong(child -> holding(child, part));
    return (query instanceof Query.Or ? counts.max() : counts.min()).orElseThrow();
  }
}
