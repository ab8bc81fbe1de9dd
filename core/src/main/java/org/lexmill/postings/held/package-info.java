/** The lists of the commonest terms, which a searcher keeps decoded from query to query. */
@NullMarked
package org.lexmill.postings.held;

import org.jspecify.annotations.NullMarked;
