package org.lexmill.corpus.values;

import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dates that can be read in only one way: those that start with the year, as {@code
 * 2020-03}, {@code 2020/3/1} and {@code 2020-03-01t12:30:00+01:00} do, and those with an English
 * month, as {@code sun, 1 mar 2020 12:30 gmt} and {@code march 1, 2020}. A time without a zone is
 * in UTC. The text must be in small letters.
 *
 * <p>Every record may have a time of its own, so a failure is a result here and not an exception.
 */
final class Dates {
  /** The first and last microsecond of a month, day, minute or the like, counted from 1970. */
  record Period(long first, long last) {}

  private static final long SECOND = 1_000_000;
  private static final long MINUTE = 60 * SECOND;
  private static final long HOUR = 60 * MINUTE;
  static final long DAY = 24 * HOUR;
  private static final int SHORTEST = "2020-03".length();
  private static final int ABBREVIATION = 3;
  private static final String[] MONTHS =
      "january february march april may june july august september october november december"
          .split(" ", -1);
  private static final String[] WEEKDAYS =
      "monday tuesday wednesday thursday friday saturday sunday".split(" ", -1);

  /** The digits, and the initials of those names. Most text is turned away by this alone. */
  private static final String FIRST_CHARACTERS = "0123456789adfjmnostw";

  /** The named zones of mail and RSS (RFC 822), in pairs that are each an hour further west. */
  private static final String[] ZONES = "edt est cdt cst mdt mst pdt pst".split(" ", -1);

  private static final int HOURS_BEHIND_IN_FIRST_ZONE = 4;

  private final String text;
  private int at;
  private boolean failed;

  private Dates(String text) {
    this.text = text;
  }

  static @Nullable Period parse(String text) {
    if (text.length() < SHORTEST || FIRST_CHARACTERS.indexOf(text.charAt(0)) < 0) {
      return null;
    }
    Dates reader = new Dates(text);
    Period period = reader.digitsAhead() == 4 ? reader.yearFirst() : reader.yearLast();
    return reader.failed || reader.at < text.length() ? null : period;
  }

  static Period year(int year) {
    return new Period(startOf(year, 1, 1), startOf(year + 1, 1, 1) - 1);
  }

  private static long startOf(int year, int month, int day) {
    return LocalDate.of(year, month, day).toEpochDay() * DAY;
  }

  private @Nullable Period yearFirst() {
    int year = number(4, 4, 9999);
    char mark = skip('-') ? '-' : '/';
    failed |= mark == '/' && !skip(mark);
    int month = number(1, 2, 12);
    return period(year, month, skip(mark) ? number(1, 2, 31) : -1);
  }

  private @Nullable Period yearLast() {
    name(WEEKDAYS);
    int day = day();
    int month = name(MONTHS);
    if (month == 0) {
      return null;
    }
    day = day < 0 ? day() : day;
    return period(number(4, 4, 9999), month, day);
  }

  /** The day of the month, or -1 if none is here. */
  private int day() {
    int digits = digitsAhead();
    if (digits < 1 || digits > 2) {
      return -1;
    }
    int day = number(1, 2, 31);
    skipPunctuation();
    return day;
  }

  /** The number from 1 of the name that is here, whole or shortened; or 0. */
  private int name(String[] names) {
    int end = at;
    while (end < text.length() && text.charAt(end) >= 'a') {
      end++;
    }
    String word = text.substring(at, end);
    for (int i = 0; i < names.length && word.length() >= ABBREVIATION; i++) {
      if (names[i].startsWith(word)) {
        at = end;
        skipPunctuation();
        return i + 1;
      }
    }
    return 0;
  }

  private @Nullable Period period(int year, int month, int day) {
    if (failed || month == 0) {
      return null;
    }
    int days = YearMonth.of(year, month).lengthOfMonth();
    if (day == 0 || day > days) {
      return null;
    }
    long start = startOf(year, month, Math.max(1, day));
    if (day > 0 && (skip('t') || skip(' '))) {
      return time(start);
    }
    return new Period(start, start + (day < 0 ? days : 1) * DAY - 1);
  }

  private Period time(long midnight) {
    int hour = number(1, 2, 24);
    long time = midnight + hour * HOUR;
    failed |= !skip(':');
    time += number(2, 2, 59) * MINUTE;
    long unit = MINUTE;
    if (skip(':')) {
      unit = SECOND;
      time += number(2, 2, 60) * SECOND;
      for (int digits = skip('.') ? digitsAhead() : 0; digits > 0; digits--) {
        unit /= 10;
        time += unit * (text.charAt(at++) - '0');
      }
    }
    time += halfDay(hour);
    time -= zone();
    return new Period(time, time + Math.max(1, unit) - 1);
  }

  /** What am or pm adds to an hour, if one is here. */
  private long halfDay(int hour) {
    skip(' ');
    boolean afternoon = text.startsWith("pm", at);
    if (!afternoon && !text.startsWith("am", at)) {
      return 0;
    }
    at += 2;
    skip(' ');
    failed |= hour > 12;
    return ((afternoon ? 12 : 0) - (hour == 12 ? 12 : 0)) * HOUR;
  }

  private long zone() {
    for (int i = 0; i < ZONES.length; i++) {
      if (text.startsWith(ZONES[i], at)) {
        at += ABBREVIATION;
        return -(HOURS_BEHIND_IN_FIRST_ZONE + i / 2 + i % 2) * HOUR;
      }
    }
    if (text.startsWith("utc", at) || text.startsWith("gmt", at)) {
      at += ABBREVIATION;
    }
    int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
    if (sign == 0) {
      skip('z');
      return 0;
    }
    long offset = number(1, 2, 18) * HOUR;
    return sign * (skip(':') || digitsAhead() > 0 ? offset + number(2, 2, 59) * MINUTE : offset);
  }

  private int number(int leastDigits, int mostDigits, int largest) {
    int digits = Math.min(digitsAhead(), mostDigits);
    int value = 0;
    for (int i = 0; i < digits; i++) {
      value = 10 * value + text.charAt(at++) - '0';
    }
    failed |= digits < leastDigits || value > largest;
    return value;
  }

  private int digitsAhead() {
    return OrderedValue.endOfDigits(text, at) - at;
  }

  private void skipPunctuation() {
    skip('.');
    skip(',');
    skip(' ');
  }

  private boolean skip(char wanted) {
    boolean here = at < text.length() && text.charAt(at) == wanted;
    at += here ? 1 : 0;
    return here;
  }
}
