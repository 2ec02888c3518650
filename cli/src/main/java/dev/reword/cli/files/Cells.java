package dev.reword.cli.files;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits a delimited row into cells as they are written, quotes and all. A CSV library hands back
 * only their values, from which the other cells of a row could not be written again unchanged.
 */
final class Cells {
  private Cells() {}

  /** Returns a row's cells, or null if it ends inside quotes, and so goes on in the next line. */
  static @Nullable List<String> split(CharSequence row, char separator) {
    List<String> cells = new ArrayList<>();
    for (int start = 0, end; start <= row.length(); start = end + 1) {
      end = start;
      while (end < row.length() && row.charAt(end) == ' ') {
        end++;
      }
      if (end < row.length() && row.charAt(end) == '"') {
        end = afterQuotes(row, end);
        if (end < 0) {
          return null;
        }
      }
      while (end < row.length() && row.charAt(end) != separator) {
        end++;
      }
      cells.add(row.subSequence(start, end).toString());
    }
    return cells;
  }

  /** Returns the place after the quote that closes the given one, or −1. */
  private static int afterQuotes(CharSequence text, int opening) {
    for (int at = opening + 1; at < text.length(); at++) {
      if (text.charAt(at) == '"') {
        at++;
        if (at == text.length() || text.charAt(at) != '"') {
          return at;
        }
      }
    }
    return -1;
  }

  /** Tells whether quotes enclose a whole cell. In {@code "Hi" she said} they are just text. */
  static boolean isQuoted(String cell) {
    String bare = cell.strip();
    return bare.startsWith("\"") && afterQuotes(bare, 0) == bare.length();
  }

  /** Returns the text that a cell holds. */
  static String value(String cell) {
    String bare = cell.strip();
    return isQuoted(cell) ? bare.substring(1, bare.length() - 1).replace("\"\"", "\"") : cell;
  }

  /** Writes a text in place of a cell, in quotes if that had them or the text needs them. */
  static String replace(String cell, String text, char separator) {
    // With one column the separator is unknown, so any that is new to the cell calls for quotes.
    String special = separator == Header.NO_SEPARATOR ? Header.SEPARATORS : "" + separator;
    boolean needed =
        text.strip().startsWith("\"")
            || (special + "\"\r\n")
                .chars()
                .anyMatch(c -> text.indexOf(c) >= 0 && cell.indexOf(c) < 0);
    return needed || isQuoted(cell) ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
