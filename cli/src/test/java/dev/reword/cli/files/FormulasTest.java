package dev.reword.cli.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulasTest {
  @ParameterizedTest
  @CsvSource({
    "=A1 and more, true",
    "+SUM(A1), true",
    "-A1+B2, true",
    "@IF(x), true",
    "-2+3, true",
    "+cmd|x, true",
    "- buy some milk, false",
    "@ann how are you, false",
    "-5 is cold, false"
  })
  void tellsFormulasFromProse(String cell, boolean formula) {
    assertEquals(formula, Formulas.isFormula(cell));
  }

  @ParameterizedTest
  @CsvSource({
    "=x is what, what is =x, false", "@ann is who, who is @ann, false", "+1 it, - it +1, false",
    "- SUM(x) is it, - is it SUM(x), false", "- get milk, - buy milk, true",
        "is -5 cold, -5 is cold, true"
  })
  void aVariantNeverGainsAFormulasMark(String variant, String original, boolean safe) {
    assertEquals(safe, Formulas.isSafe(variant, original));
  }
}
