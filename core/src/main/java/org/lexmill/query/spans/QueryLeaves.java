package org.lexmill.query.spans;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lexmill.index.Index;
import org.lexmill.query.Query;
import org.lexmill.query.Searcher;

/**
 * The distinct leaves of a query that are not under NOT, and where each one's matches count.
 *
 * <p>A document may satisfy {@code a OR (b AND c)} through {@code a}, and have a {@code b} that is
 * no match. So each AND below an OR is answered by itself, once. Immutable.
 */
public final class QueryLeaves {
  @SuppressWarnings("UnnecessaryLambda") // known by its identity
  private static final IntPredicate ALWAYS = document -> true;

  /** The documents in which any of some branches holds. Leaves of the same ones have equal ones. */
  private record AnyOf(List<IntPredicate> branches) implements IntPredicate {
    @Override
    public boolean test(int document) {
      for (IntPredicate branch : branches) {
        if (branch.test(document)) {
          return true;
        }
      }
      return false;
    }
  }

  private final Map<Leaf, IntPredicate> conditions = new LinkedHashMap<>();

  public QueryLeaves(Index index, Query query) {
    Walk walk = new Walk(index);
    walk.visit(query, null, ALWAYS, /* optional= */ false);
    walk.branches.forEach((leaf, all) -> conditions.put(leaf, anyOf(all)));
  }

  /** Joins some conditions into one that holds wherever any does. */
  public static IntPredicate anyOf(Set<IntPredicate> some) {
    return some.contains(ALWAYS) ? ALWAYS : new AnyOf(List.copyOf(some));
  }

  public List<Leaf> all() {
    return List.copyOf(conditions.keySet());
  }

  /** Tells by its number whether a document that satisfies the query has a leaf's matches count. */
  public IntPredicate conditionOf(Leaf leaf) {
    return Objects.requireNonNull(conditions.get(leaf));
  }

  /** Whether they all count in every document that satisfies the query. */
  public boolean alwaysCount() {
    return conditions.values().stream().allMatch(ALWAYS::equals);
  }

  private static final class Walk {
    final Map<Leaf, Set<IntPredicate>> branches = new LinkedHashMap<>();
    private final Index index;
    private @Nullable Searcher searcher;

    Walk(Index index) {
      this.index = index;
    }

    /** A clause is {@code optional} if its branch may hold without it. */
    void visit(Query query, @Nullable String part, IntPredicate branch, boolean optional) {
      if (query instanceof Query.Term term) {
        add(new Leaf(new Query.Term(term.term()), part), branch);
      } else if (query instanceof Query.Phrase phrase && phrase.terms().size() == 1) {
        add(new Leaf(new Query.Term(phrase.terms().get(0)), part), branch);
      } else if (Leaf.isLeaf(query)) {
        add(new Leaf(query, part), branch);
      } else if (query instanceof Query.Part named) {
        if (part == null || Parts.areSame(part, named.name())) {
          visit(named.clause(), named.name(), branch, optional);
        }
      } else if (query instanceof Query.And && optional && query.children().size() > 1) {
        IntPredicate own = matches(part == null ? query : new Query.Part(part, query));
        visit(query, part, branch.and(own), /* optional= */ false);
      } else if (!(query instanceof Query.Not)) {
        boolean choice = query instanceof Query.Or && query.children().size() > 1;
        query.children().forEach(child -> visit(child, part, branch, optional || choice));
      }
    }

    private void add(Leaf leaf, IntPredicate branch) {
      branches.computeIfAbsent(leaf, absent -> new LinkedHashSet<>()).add(branch);
    }

    /** A query may have many branches, so each is kept in the smaller of two forms. */
    private IntPredicate matches(Query clause) {
      searcher = searcher == null ? new Searcher(index) : searcher;
      BitSet set = searcher.matches(clause);
      if (set.cardinality() > set.length() / Integer.SIZE) {
        return set::get;
      }
      int[] few = set.stream().toArray();
      return document -> Arrays.binarySearch(few, document) >= 0;
    }
  }
}
