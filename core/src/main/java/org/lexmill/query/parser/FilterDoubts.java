package org.lexmill.query.parser;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.lexmill.query.Query;

/**
 * Finds the filters whose value no document has. It may be mistyped, or like {@code year:1990-1999}
 * be meant as a range or a list. They cannot be refused, as finding nothing is an answer too.
 */
public final class FilterDoubts {
  /** Apart, so that a query without a filter compiles no pattern. */
  private static final class Shapes {
    private static final String NUMBER = "\\d+(\\.\\d+)?";
    private static final String DATE = "\\d{4}-\\d\\d(-\\d\\d)?";
    private static final String DASH = " ?(-|–|—|to) ?";
    static final Pattern RANGE = Pattern.compile(NUMBER + DASH + NUMBER + "|" + DATE + DASH + DATE);
    static final Pattern LIST = Pattern.compile("[,;]");
  }

  private final Predicate<Query> matchesNothing;
  private final boolean isQuick;
  private final Set<String> doubts = new LinkedHashSet<>();

  private FilterDoubts(Predicate<Query> matchesNothing, boolean isQuick) {
    this.isQuick = isQuick;
    this.matchesNothing = matchesNothing;
  }

  /**
   * A line for each. Unless the test {@code isQuick}, only values of a doubtful shape are tried.
   */
  public static List<String> of(Query query, Predicate<Query> matchesNothing, boolean isQuick) {
    FilterDoubts found = new FilterDoubts(matchesNothing, isQuick);
    found.visit(query);
    return List.copyOf(found.doubts);
  }

  private void visit(Query query) {
    if (query instanceof Query.FieldValue filter) {
      String advice = adviceOn(filter.value());
      if ((isQuick || !advice.isEmpty()) && matchesNothing.test(filter)) {
        doubts.add("no document's %s is '%s'%s".formatted(filter.field(), filter.value(), advice));
      }
    }
    query.children().forEach(this::visit);
  }

  private static String adviceOn(String value) {
    if (Shapes.RANGE.matcher(value).matches()) {
      return "; a range is written field:low..high";
    }
    return Shapes.LIST.matcher(value).find() ? "; several values are written field:a|b" : "";
  }
}
