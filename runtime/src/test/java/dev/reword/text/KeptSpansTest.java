package dev.reword.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.text.Words.Word;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeptSpansTest {
  private static List<String> kept(String text, String... terms) {
    return new KeptSpans(List.of(terms))
        .split(text).stream().filter(Word::kept).map(Word::text).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "555-0199",
        "(020) 7946 0958",
        "+44 20 7946 0958",
        "€ 1.234,50",
        "-3.5%",
        "v2.0.1-rc1",
        "5 mg",
        "10:30 am",
        "March 5, 2024",
        "2024-03-05",
        "221B Baker Street",
        "AB-12/x",
        "jo@example.com",
        "https://example.org/a_(b)?c=1&d",
        "example.org",
        "/etc/hosts",
        "~/.bashrc",
        "C:\\Users\\me",
        "--dry-run",
        ".env",
        "@ann_b",
        "#launch",
        "{first name}",
        "{{ user.name }}",
        "{n, plural, one {# day} other {# days}}",
        "${HOME}",
        "$name",
        "%1$s",
        "%(name)s",
        ":id",
        "{% if x %}",
        "<%= total %>",
        "[order id]",
        "[the docs](https://example.org)",
        "__name__",
        "`git push -f`",
        "<a href=\"x y\">here</a>",
        "<br/>",
        "&nbsp;",
        "**very bold**",
        "max(a)",
        "[MASK]",
        "<pad>",
        "<|endoftext|>",
        "iPhone",
        "New York",
        "Bank of America",
        "Dr. Lee",
        "U.K.",
        "C++",
        "Tromsø",
        "café",
        "東京",
        "مرحبا",
        "👩‍👩‍👧",
        ":-)",
        "\"the last word\""
      })
  void keepsEachKindWhole(String span) {
    assertEquals(List.of(span), kept("Why is " + span + " in the list?"));
    assertEquals(List.of(span), kept("Is it about " + span + "?"));
  }

  @Test
  void leavesPlainProseFree() {
    assertEquals(List.of(), kept("Well, I don't think it's a well-known one (at all)... Is it ?"));
    assertEquals(List.of(), kept("How Do I Reset The Password?"));
  }

  @Test
  void keepsTermsAsWholeWordsInAnyCase() {
    assertEquals(List.of("gift  card"), kept("is a gift  card a regift card?", "Gift card"));
    assertEquals(List.of(), kept("the category", "cat"));
  }

  @Property(seed = "1", tries = 2000)
  void losesNoCharacter(
      @ForAll
          @Chars({
            'a', 'B', '1', ' ', '.', ',', '"', '\'', '(', ')', '{', '}', '<', '>', '`', 'é',
            '\u00A0', '\t'
          })
          String text) {
    String joined = Words.join(new KeptSpans(List.of("a a")).split(text));
    assertTrue(text.startsWith(joined));
    assertTrue(text.substring(joined.length()).chars().allMatch(c -> Words.isSpace((char) c)));
  }
}
