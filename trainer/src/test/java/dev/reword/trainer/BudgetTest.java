package dev.reword.trainer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void theRateRisesHoldsAndFalls() {
    Budget budget = new Budget(10_000, Double.POSITIVE_INFINITY);
    assertEquals(0.5, budget.rate(new Progress(74, 1)), 1e-12);
    assertEquals(1, budget.rate(new Progress(4000, 1)), 1e-12);
    assertEquals(0.5, budget.rate(new Progress(7000, 1)), 1e-12);
  }

  @Test
  void theNearerLimitCounts() {
    assertEquals(0.75, new Budget(100, 60).spent(new Progress(10, 45)));
    assertEquals(0.9, new Budget(100, 60).spent(new Progress(90, 45)));
  }
}
