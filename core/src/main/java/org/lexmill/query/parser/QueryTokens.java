package org.lexmill.query.parser;

import java.util.List;
import java.util.Locale;

/**
 * Steps through the tokens of a query's text. The operators of other engines that have no meaning
 * here are refused: the word rules would drop their punctuation, and the query would then silently
 * mean something else.
 */
final class QueryTokens {
  enum Kind {
    WORD,
    PHRASE,
    REGEX,
    /** A name and its colon. */
    FIELD,
    AND,
    OR,
    NOT,
    PLUS,
    /** A bar that touches both its sides, and so binds more tightly than {@link #OR}. */
    BAR,
    NEAR,
    BOOST,
    OPEN,
    CLOSE,
    END
  }

  private static final List<String> OTHER_PROXIMITY =
      List.of("NEAR", "ONEAR", "ADJ", "PRE", "W", "WITHIN");

  private static final List<String> COMPARISONS = List.of("!=", "<", ">", "=");

  private final QueryText text;
  private final FieldNames names;
  private Kind kind = Kind.END;
  private int start;
  private int end;

  /** Whether what comes next is a field's value, in which signs and colons are plain. */
  private boolean value;

  /** How many parentheses are open since one that followed a field's name. */
  private int valueGroups;

  QueryTokens(QueryText text, FieldNames names) {
    this.text = text;
    this.names = names;
    next();
  }

  Kind kind() {
    return kind;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** The token as it was typed. */
  String text() {
    return text.typed(start, end);
  }

  /** The name of a {@link Kind#FIELD}, as it was typed but for quotes and escapes. */
  String name() {
    return text.isQuote(start) ? text.plain(start + 1, end - 2) : text.plain(start, end - 1);
  }

  void next() {
    if (kind == Kind.OPEN && (value || valueGroups > 0)) {
      valueGroups++;
    } else if (kind == Kind.CLOSE && valueGroups > 0) {
      valueGroups--;
    }
    boolean continues = value && kind != Kind.OPEN && (kind == Kind.BAR || text.at(end) == '|');
    value = kind == Kind.FIELD ? names.part(name()) == null : continues;
    start = end;
    while (start < text.length() && text.isSpace(start)) {
      start++;
    }
    end = Math.min(start + 1, text.length());
    kind = start == text.length() ? Kind.END : read(kind);
    value &= kind != Kind.OR;
  }

  private Kind read(Kind before) {
    char first = text.at(start);
    if (first == '(' && before == Kind.WORD && text.at(end) == ')' && !text.isSpace(start - 1)) {
      refuse(start, "these parentheses hold nothing; leave them out");
    } else if (first == ')' && text.at(end) == ':' && !text.isSpace(end + 1)) {
      throw text.fault(
          start, "a field's name needs quotes if it has parentheses, as in \"size (kB)\":5");
    }
    if (first == '(' || first == ')') {
      return first == '(' ? Kind.OPEN : Kind.CLOSE;
    } else if (text.isQuote(start)) {
      return phrase();
    } else if (text.has(start, "||") || text.has(start, "&&")) {
      end++;
      return first == '|' ? Kind.OR : Kind.AND;
    } else if (first == '|') {
      return text.isSpace(start - 1) || text.isSpace(end) ? Kind.OR : Kind.BAR;
    } else if (first == '^') {
      end = wordEnd(end);
      return Kind.BOOST;
    } else if (text.regexEnd(start) > 0) {
      end = text.regexEnd(start);
      return Kind.REGEX;
    } else if (!value && isSign()) {
      return first == '+' ? Kind.PLUS : Kind.NOT;
    }
    end = wordEnd(start);
    return word(before);
  }

  private Kind phrase() {
    do {
      if (end == text.length()) {
        throw text.fault(start, "this quote is never closed");
      }
    } while (!text.isQuote(end++));
    if (!value && text.at(end) == ':' && names.has(text.plain(start + 1, end - 1))) {
      end++;
      return Kind.FIELD;
    }
    return Kind.PHRASE;
  }

  /** Whether +, - or ! stands before something. A dash or a row of them is ordinary text. */
  private boolean isSign() {
    int after = start;
    while ("+-!".indexOf(text.at(after)) >= 0) {
      after++;
    }
    if (after == start || text.isSpace(after) || text.at(after) == ')') {
      return false;
    } else if (valueGroups > 0 && Character.isDigit(text.at(after))) {
      return false;
    } else if (after > start + 1) {
      throw text.fault(start, "only one sign may stand before a word; write \\- for a dash");
    }
    return true;
  }

  private int wordEnd(int from) {
    int at = from;
    while (!text.isSpace(at)
        && !text.isQuote(at)
        && "()|^".indexOf(text.at(at)) < 0
        && !text.has(at, "&&")) {
      at++;
    }
    return at;
  }

  private Kind word(Kind before) {
    int colon = text.find(":", start, end);
    if ((!value || before == Kind.BAR) && valueGroups == 0 && colon > start && isField(colon)) {
      end = colon + 1;
      return Kind.FIELD;
    }
    refuseForeign(before);
    if (value) {
      return Kind.WORD;
    }
    return switch (text()) {
      case "AND" -> Kind.AND;
      case "OR" -> Kind.OR;
      case "NOT" -> Kind.NOT;
      default -> text.has(start, "NEAR/") ? Kind.NEAR : Kind.WORD;
    };
  }

  /** Not so in {@code 3:16}, {@code note: this}, {@code std::map} or {@code https://a.org}. */
  private boolean isField(int colon) {
    String name = text.plain(start, colon);
    if (text.has(colon, "://")) {
      return false;
    } else if (names.has(name)) {
      if (text.isSpace(colon + 1)) {
        throw text.fault(colon, "a value must follow the colon, with no space between");
      }
      return true;
    }
    return (Character.isLetter(name.codePointAt(0)) || name.charAt(0) == '_')
        && name.codePoints().allMatch(c -> Character.isLetterOrDigit(c) || "_.- ".indexOf(c) >= 0)
        && !text.isSpace(colon + 1)
        && "):\\".indexOf(text.typed(colon + 1, colon + 2)) < 0;
  }

  private void refuseForeign(Kind before) {
    int tilde = text.find("://", start, end) < 0 ? text.find("~", start, end) : -1;
    if (tilde >= 0 && !Character.isLetter(text.at(tilde + 1))) {
      if (tilde > start || !text.isSpace(start - 1) || before == Kind.PHRASE) {
        refuse(tilde, "~ is not an operator; write a NEAR/5 b, or a pattern such as wom?n");
      }
    }
    if ("[{".indexOf(text.at(start)) >= 0 && text.has(end, " TO ")) {
      if ("]}".indexOf(text.at(end - 1)) < 0) {
        refuse(start, "a range is written field:low..high");
      }
    }
    if (!value && isOtherProximity(before)) {
      refuse(start, "words near each other are written a NEAR/5 b");
    }
    if (!value) {
      refuseComparison();
    }
  }

  /** Other options take {@code author=Jay}, which the word rules would read as a phrase. */
  private void refuseComparison() {
    for (String sign : COMPARISONS) {
      int at = text.find(sign, start, end);
      if (at > start && names.field(text.plain(start, at)) != null) {
        refuse(at, "a filter is written field:value, or field:low..high");
      }
    }
  }

  private boolean isOtherProximity(Kind before) {
    int slash = text.find("/", start, end);
    if (slash < 0) {
      return before != Kind.END && end < text.length() && text().equals("NEAR");
    }
    String name = text.typed(start, slash);
    return !name.equals("NEAR")
        && OTHER_PROXIMITY.contains(name.toUpperCase(Locale.ROOT))
        && Character.isDigit(text.at(slash + 1));
  }

  private void refuse(int at, String advice) {
    throw text.fault(at, advice + ", or put the text in quotes to search for it");
  }
}
