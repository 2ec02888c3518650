package dev.reword.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.Options;
import dev.reword.Output;
import dev.reword.generate.Generator.Sample;
import dev.reword.text.ToyWords;
import dev.reword.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShortlistTest {
  private static final String TEXT = "How do I cook rice?";
  private static final String OFF_TOPIC = "How do I grow rice?";

  @Test
  void onlyCandidatesThatMayWinAreEmbeddedAndOneThatIsTooFarOffGivesWay() {
    Sentence sentence = new Sentence(TEXT, Words.split(TEXT), ToyWords.source(TEXT));
    var list = new Shortlist(sentence, Options.builder().count(1).build(), Standards.EDITED);
    List<String> likeliestFirst = List.of(OFF_TOPIC, "How can I cook rice?", "How do I boil rice?");
    for (int i = 0; i < likeliestFirst.size(); i++) {
      list.offer(new Sample(likeliestFirst.get(i), -i, List.of(), List.of()));
    }
    List<String> embedded = new ArrayList<>();
    for (List<String> texts = list.unjudged(); !list.isSettled(); texts = list.unjudged()) {
      embedded.addAll(texts);
      list.judge(
          texts.stream().map(text -> new float[] {text.equals(OFF_TOPIC) ? 0 : 1}).iterator());
    }
    assertEquals(List.of(TEXT, OFF_TOPIC, "How can I cook rice?"), embedded);
    assertEquals(List.of("How can I cook rice?"), list.best().stream().map(Output::text).toList());
  }
}
