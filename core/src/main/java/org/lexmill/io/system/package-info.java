/** What a job needs of its process: threads, tidying at exit, and words for I/O failures. */
@NullMarked
package org.lexmill.io.system;

import org.jspecify.annotations.NullMarked;
