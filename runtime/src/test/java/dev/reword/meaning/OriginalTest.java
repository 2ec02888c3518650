package dev.reword.meaning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.meaning.Original.Fault;
import dev.reword.text.KeptSpans;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginalTest {
  private static Original original(String text) {
    return new Original(new KeptSpans(List.of()).split(text), 0.5, Original.Kind.REWRITTEN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          How do I cook rice?                | What is the best way to cook rice?     |
          How do I cook rice?                | How do you prepare rice?               |
          I do not want a refund.            | I don't want a refund.                 |
          How do I go from Oslo to Rome?     | What is the way to go from Oslo to Rome? |
          How do I cook rice?                | how do i cook rice                     | NOT_REWORDED
          How do I cook the brown rice?      | How do I cook rice?                    | NOT_REWORDED
          Why is order A-12 late?            | Why is my order a-12 late?             | KEPT_SPAN
          Did Ann call Bob?                  | Has Bob called Ann?                    | KEPT_SPAN
          How do I cook rice?                | How can I cook rice in India?          | NAME_OR_NUMBER
          Can I bring two dogs?              | May I bring three dogs?                | NAME_OR_NUMBER
          Can I pay in 30?                   | May I pay in 300?                      | NAME_OR_NUMBER
          I do not want a refund.            | I would want a refund.                 | NEGATION
          I want a refund.                   | I never want a refund.                 | NEGATION
          I do not run but walk.             | I run but do not walk.                 | NEGATION
          Move it from savings to checking.  | Move it to savings from checking.      | ROLES
          Send money to the bank.            | Send money from the bank.              | ROLES
          Why do dogs chase cats?            | Why do cats chase dogs?                | ROLES
          Where is my card?                  | Where is your card?                    | PERSON
          I ordered a lamp.                  | You ordered a lamp.                    | PERSON
          Why is the sky blue?               | How is the sky blue?                   | QUESTION
          It arrived broken.                 | Is it arrived broken.                  | QUESTION
          What is the origin of jazz?        | How is the origin of jazz?             | QUESTION
          Why does ice float?                | Why is ice float?                      | GRAMMAR
          The shop is closed.                | The shop was closed.                   | GRAMMAR
          What are good films?               | What are some good films to?           | STUTTER
          Can I pay by card?                 | Is it possible to pay by card?         |
          What is a tide?                    | What are a tide?                       | GRAMMAR
          Is it tea or coffee?               | Is it tea and coffee?                  | GRAMMAR
          Why ice floats?                    | Why does ice float?                    |
          How do I cook brown rice?          | How can I cook rice?                   | CONTENT
          How do I cook rice?                | How can I cook the the rice?           | STUTTER
          """)
  void findsWhatIsWrong(String text, String rewording, Fault fault) {
    assertEquals(Optional.ofNullable(fault), original(text).fault(rewording));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EDITED     | Where is my card?          | Can you tell me where my card is? |
          EDITED     | I do not like it.          | I don't enjoy it.                 |
          EDITED     | I do not like it.          | I enjoy it.                       | NEGATION
          EDITED     | I think that it works.     | I think it works.                 | NOT_REWORDED
          EDITED     | Please call me.            | Please please call me.            | STUTTER
          EDITED     | Am I able to pay?          | Am I unable to pay?               | NEGATION
          EDITED     | Deactivate my card.        | Please activate my card.          | NEGATION
          EDITED     | It is a cheap room.        | It is an inexpensive room.        |
          EDITED     | How do I pay?              | Can I pay?                        | QUESTION
          EDITED     | How do I pay?              | In what way can I pay?            |
          EDITED     | Am I able to pay?          | I am able to pay?                 | QUESTION
          EDITED     | Am I able to pay?          | I am able to pay.                 | QUESTION
          EDITED     | Is it open?                | I want to know if it is open.     |
          EDITED     | Move it to savings.        | Shift it to a savings.            | STUTTER
          EDITED     | It is a coach.             | It is a bus.                      |
          EDITED     | The bus is late.           | The bus's late.                   | STUTTER
          EDITED     | I took the car.            | I took his car.                   | PERSON
          EDITED     | Call me, please.           | Please call me, please.           | STUTTER
          EDITED     | Well, I think so.          | Well,, I believe so.              | STUTTER
          SIMPLIFIED | He left, sadly.            | He left,.                         | STUTTER
          SIMPLIFIED | He left Oslo in 1990.      | He left Oslo in.                  | STUTTER
          SIMPLIFIED | He left, and she stayed.   | He left..                         | STUTTER
          SIMPLIFIED | He left Oslo (Norway) in 1990. | He left Oslo.                 |
          SIMPLIFIED | He left Oslo (Norway) in 1990. | He left Oslo Norway).         | KEPT_SPAN
          SIMPLIFIED | He left twice.             | He left two times.                | NAME_OR_NUMBER
          SIMPLIFIED | He went from Oslo to Rome. | He went from Rome.                | ROLES
          """)
  void aModelThatEditsHasItsOwnChecks(
      Original.Kind kind, String text, String rewording, Fault fault) {
    Original original = new Original(new KeptSpans(List.of()).split(text), 0.5, kind);
    assertEquals(Optional.ofNullable(fault), original.fault(rewording));
  }
}
