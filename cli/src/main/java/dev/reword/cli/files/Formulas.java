package dev.reword.cli.files;

import java.util.regex.Pattern;

/** Keeps text from becoming something that a spreadsheet would run. */
public final class Formulas {
  private static final String MARKS = "=+-@";

  /** After "=", anything. After the other marks: a call, a link, a cell's name or arithmetic. */
  private static final Pattern FORMULA =
      Pattern.compile(
          "\\s*+(?:=|[-+@][-+@\\s]*+(?:[\\w.]++[(|]|'?\\w++'?!\\S|\\$?[A-Z]{1,3}\\$?\\d++\\b|[\\d.]++\\s*+[-+*/^&]|[(=]))");

  private Formulas() {}

  /** Tells whether a cell is a formula, rather than prose such as "- buy milk" or "@ann hello". */
  public static boolean isFormula(String cell) {
    return FORMULA.matcher(cell).lookingAt();
  }

  /**
   * Tells whether a variant is no formula, and opens with a formula's mark only if its original
   * does.
   */
  public static boolean isSafe(String variant, String original) {
    String text = variant.stripLeading();
    return text.isEmpty()
        || MARKS.indexOf(text.charAt(0)) < 0
        || (original.stripLeading().startsWith(text.substring(0, 1)) && !isFormula(variant));
  }
}
