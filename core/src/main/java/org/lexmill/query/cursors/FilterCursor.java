package org.lexmill.query.cursors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexmill.corpus.records.Fields;
import org.lexmill.corpus.values.ValueRange;
import org.lexmill.corpus.values.ValueTest;
import org.lexmill.index.Index;
import org.lexmill.index.fields.FieldMatches;
import org.lexmill.index.fields.FieldReader;
import org.lexmill.index.terms.TermPattern;
import org.lexmill.postings.codec.BlockCursor;
import org.lexmill.postings.held.HeldLists;
import org.lexmill.query.Query;

/**
 * Matches the documents that pass a filter, with no score.
 *
 * <p>A range of years is several lists. Beside a rare word it is cheapest to look the word's few
 * documents up in each, and otherwise to mark them all in a bit set. How many look-ups will come is
 * not known, so they are made until they have cost a share of what marking would.
 */
final class FilterCursor extends Cursor {
  /** Looking a document up in a list counts as marking this many postings. */
  private static final int LOOK_UP_COST = 16;

  private final FieldMatches matches;
  private final HeldLists held;
  private final Estimate estimate;
  private final int lookUpCost;

  /** Null once the matches are marked. */
  private @Nullable Cursor lists;

  private long credit;
  private int document = -1;

  private FilterCursor(QueryContext context, FieldMatches matches, List<Cursor> terms) {
    this.matches = matches;
    held = context.held;
    lists = terms.isEmpty() ? null : new OrCursor(context, terms);
    lookUpCost = LOOK_UP_COST * terms.size();
    long size = lists == null ? matches.count() : lists.estimate().size();
    credit =
        lists == null
            ? Math.min(size, context.documents / Long.SIZE)
            : lists.estimate().markingCost();
    estimate = new Estimate(size, credit, 0);
  }

  /** A cursor for any filter. One that a single list answers is read just as a word is. */
  static Cursor of(QueryContext context, Index index, Query.Filter filter) {
    FieldReader fields = FieldReader.of(index);
    FieldMatches matches = fields.matching(filter.field(), testOf(filter, fields));
    List<Cursor> terms = new ArrayList<>();
    for (BlockCursor list : matches.lists()) {
      terms.add(SingleTermCursor.ofValue(context, list));
    }
    return terms.size() == 1 ? terms.get(0) : new FilterCursor(context, matches, terms);
  }

  private static ValueTest testOf(Query.Filter filter, FieldReader fields) {
    if (filter instanceof Query.FieldValue value) {
      return ValueTest.oneOf(List.of(value.value()));
    } else if (filter instanceof Query.FieldRange range) {
      return new ValueRange(range.low(), range.high());
    }
    Query.FieldPattern typed = (Query.FieldPattern) filter;
    if (typed.pattern().equals(typed.regex() ? ".*" : "*")) {
      return ValueTest.Matching.ANY;
    }
    String text = fields.isId(filter.field()) ? typed.pattern() : folded(typed);
    TermPattern pattern = typed.regex() ? TermPattern.regex(text) : TermPattern.wildcard(text);
    return new ValueTest.Matching(
        pattern.prefix(),
        key -> {
          byte[] bytes = key.getBytes(UTF_8);
          return pattern.matches(bytes, 0, bytes.length);
        });
  }

  /** A pattern folded as values are. In a regular expression, {@code \D} is not {@code \d}. */
  private static String folded(Query.FieldPattern typed) {
    if (!typed.regex()) {
      return Fields.fold(typed.pattern());
    }
    String text = typed.pattern();
    StringBuilder folded = new StringBuilder();
    int from = 0;
    for (int escape; (escape = text.indexOf('\\', from)) >= 0; ) {
      folded.append(Fields.fold(text.substring(from, escape)));
      from = Math.min(text.length(), escape + 2);
      folded.append(text, escape, from);
    }
    return folded + Fields.fold(text.substring(from));
  }

  @Override
  public Estimate estimate() {
    return estimate;
  }

  /** The lists, if so many more look-ups in them are worth while. If not, they are marked. */
  private @Nullable Cursor listsFor(long lookUps) {
    if (lists != null && (credit -= lookUps * lookUpCost) < 0) {
      markLists();
    }
    return lists;
  }

  private void markLists() {
    matches.markLists(held);
    lists = null;
  }

  @Override
  int advance(int target) {
    if (target > document) {
      Cursor unmarked = listsFor(1);
      document = unmarked == null ? matches.next(target) : unmarked.advance(target);
    }
    return document;
  }

  @Override
  long score() {
    return 0;
  }

  @Override
  void lookUp(Candidates candidates, Found found, boolean scored) {
    Cursor unmarked = listsFor(candidates.size);
    if (unmarked != null) {
      unmarked.lookUp(candidates, found, scored);
      return;
    }
    found.reset(candidates);
    int size = 0;
    for (int i = 0; i < candidates.size; i++) {
      // No branch, as a filter passes documents at random: a match is kept by moving on.
      found.indexes[size] = i;
      size += matches.bit(candidates.documents[i]);
    }
    Arrays.fill(found.scores, 0, size, 0);
    found.size = size;
  }

  @Override
  void mark(RangeBits marks) {
    markLists();
    matches.mark(marks.from, marks.to, marks.words);
  }
}
