package org.lexmill.query.cursors;

import java.util.ArrayList;
import java.util.List;
import org.lexmill.index.Index;
import org.lexmill.index.Manifest;
import org.lexmill.index.fields.FieldReader;
import org.lexmill.index.live.LiveDocuments;
import org.lexmill.index.terms.TermDictionary;
import org.lexmill.io.UsageException;
import org.lexmill.postings.held.HeldLists;
import org.lexmill.query.Query;
import org.lexmill.query.Ranking;
import org.lexmill.query.parser.QuerySurvey;
import org.lexmill.query.spans.Leaf;
import org.lexmill.query.spans.Parts;

/** Opens cursors for a query, flattening like operators and dropping what cannot match. */
public final class QueryPlan {
  final QueryContext context;
  private final Index index;
  private final Query root;
  private final Lengths lengths;
  private final LeafCursors leaves;

  /** Checks a query against the limits and the index, and reads nothing for it yet. */
  public QueryPlan(Index index, Lengths lengths, HeldLists held, Query query, Ranking ranking) {
    Manifest manifest = index.manifest();
    QuerySurvey survey = new QuerySurvey(query, manifest.detail());
    Scorer scorer =
        new Scorer(ranking, lengths, manifest.words(), survey.weight(), manifest.rules().scale());
    context = new QueryContext(TermDictionary.of(index).live(), scorer, held);
    this.index = index;
    root = query;
    this.lengths = lengths;
    leaves = new LeafCursors(index, context, query, survey.prefixes());
  }

  public Scorer scorer() {
    return context.scorer;
  }

  /** Which of a cursor's matches count, and what their numbers are. */
  public LiveDocuments live() {
    return context.live;
  }

  /** A new cursor, which stands before the query's first match. */
  public Cursor open() {
    return plan(root, new Scope(1, null, context.scorer));
  }

  private Cursor plan(Query query, Scope scope) {
    if (Leaf.isLeaf(query)) {
      return leaves.open(query, scope);
    } else if (query instanceof Query.Boost boost) {
      return plan(boost.clause(), scope.times(boost.weight()));
    } else if (query instanceof Query.Filter filter) {
      return FilterCursor.of(context, index, filter);
    } else if (query instanceof Query.Part part) {
      return part(part, scope);
    } else if (query instanceof Query.Or) {
      List<Cursor> clauses = new ArrayList<>();
      addAlternatives(query, scope, clauses);
      return clauses.size() == 1 ? clauses.get(0) : new OrCursor(context, clauses);
    }
    List<Cursor> required = new ArrayList<>();
    List<Cursor> excluded = new ArrayList<>();
    addConditions(query, scope, required, excluded);
    if (required.isEmpty()) {
      required.add(new MatchAllCursor(context.documents));
    }
    return required.size() == 1 && excluded.isEmpty()
        ? required.get(0)
        : new AndCursor(context, required, excluded);
  }

  /** Scores a clause as an index of that part of the documents alone would. */
  private Cursor part(Query.Part part, Scope scope) {
    String name = part.name();
    FieldReader fields = FieldReader.of(index);
    if (!fields.hasPart(name)) {
      throw new UsageException("the text has no part named '" + name + "'");
    } else if (scope.part() != null) {
      return plan(Parts.areSame(name, scope.part()) ? part.clause() : Query.nothing(), scope);
    } else if (fields.parts().isEmpty()) {
      return plan(part.clause(), scope);
    }
    QuerySurvey.needPositions(index.manifest().detail(), "a search of the part '" + name + "'");
    Scorer scorer = context.scorer.over(lengths.ofPart(fields, name), fields.partWords(name));
    return plan(part.clause(), new Scope(scope.weight(), name, scorer));
  }

  private void addAlternatives(Query query, Scope scope, List<Cursor> clauses) {
    if (query instanceof Query.Or or) {
      for (Query clause : or.clauses()) {
        addAlternatives(clause, scope, clauses);
      }
    } else if (query instanceof Query.Boost boost) {
      addAlternatives(boost.clause(), scope.times(boost.weight()), clauses);
    } else {
      Cursor clause = plan(query, scope);
      if (clause.estimate().size() > 0) {
        clauses.add(clause);
      }
    }
  }

  private void addConditions(
      Query query, Scope scope, List<Cursor> required, List<Cursor> excluded) {
    if (query instanceof Query.And and) {
      for (Query clause : and.clauses()) {
        addConditions(clause, scope, required, excluded);
      }
    } else if (query instanceof Query.Not not) {
      addAlternatives(not.clause(), scope, excluded);
    } else {
      required.add(plan(query, scope));
    }
  }
}
