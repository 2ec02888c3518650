package dev.reword.diffusion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  @Test
  void matchesDiffuSeqWhoseIndexIsOneLess() {
    assertEquals(1, Schedule.alphaBar(0));
    assertEquals(0.9853586895, Schedule.alphaBar(1), 1e-10);
    assertEquals(0.2957803148, Schedule.alphaBar(1000), 1e-10);
    assertEquals(2.0204e-7, Schedule.alphaBar(2000), 1e-11);
  }

  @Property(seed = "1", tries = 200)
  void keepsUnitVarianceAndInverts(@ForAll @IntRange(max = Schedule.END) int time) {
    assertEquals(1, Math.hypot(Schedule.signal(time), Schedule.noise(time)), 1e-12);
    assertEquals(time, Schedule.timeOf(Schedule.signal(time)));
  }
}
