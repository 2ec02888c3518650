package dev.reword.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.text.Source.Role;
import dev.reword.text.Words.Word;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * One token per word. A word outside the list travels as a placeholder, so it is never respelled.
 *
 * <p>The list has one word a line, in its usual letter case: {@link #PAD}, the common words that a
 * model may write unprompted, {@link #UNKNOWN}, {@link #PLACEHOLDERS} lines for the placeholders,
 * and then the words that it can only copy.
 */
public final class WordTokenizer implements Tokenizer {
  /** The name of the word list in a bundle or checkpoint. */
  public static final String FILE = "words.txt";

  /** The first line of the list. */
  public static final String PAD = "[PAD]";

  /** Stands, in training, for a word that the model can neither write nor copy. */
  public static final String UNKNOWN = "[UNK]";

  /** The number of placeholders, enough for a longest text with no known word. */
  public static final int PLACEHOLDERS = 64;

  private final List<String> spellings;
  private final Map<String, Integer> ids = new HashMap<>();
  private final BitSet light = new BitSet();
  private final BitSet negations = new BitSet();
  private final int unknown;

  /** Reads a word list. */
  public WordTokenizer(byte[] content) {
    spellings = new String(content, UTF_8).lines().toList();
    unknown = spellings.indexOf(UNKNOWN);
    for (int id = 1; id < spellings.size(); id++) {
      if (id != unknown && !isPlaceholder(id)) {
        String key = Words.key(spellings.get(id));
        ids.put(key, id);
        light.set(id, Words.isLight(key));
        negations.set(id, Words.isNegation(key));
      }
    }
  }

  @Override
  public int size() {
    return spellings.size();
  }

  @Override
  public int pad() {
    return 0;
  }

  /** Returns how many ids a model may write unprompted. The first placeholder has this id. */
  public int commonWords() {
    return unknown + 1;
  }

  /** Returns the id of {@link #UNKNOWN}. */
  public int unknown() {
    return unknown;
  }

  /** Tells whether an id is a placeholder's. */
  public boolean isPlaceholder(int id) {
    return id > unknown && id <= unknown + PLACEHOLDERS;
  }

  /** Returns a word's id, in whatever letter case, or {@link #unknown()} if it is not listed. */
  public int id(String word) {
    return ids.getOrDefault(Words.key(word), unknown);
  }

  /** Returns the word that has an id, in its usual letter case. */
  public String spelling(int id) {
    return spellings.get(id);
  }

  /** Returns what an id means to a rewording. */
  public Role role(int id) {
    if (id == unknown) {
      return Role.BARRED;
    }
    if (isPlaceholder(id)) {
      return Role.KEPT;
    }
    return light.get(id) ? Role.LIGHT : Role.CONTENT;
  }

  /** Returns an id's role, but that a negation, and any word that can only be copied, is kept. */
  public Role duty(int id) {
    return id > unknown || negations.get(id) ? Role.KEPT : role(id);
  }

  @Override
  public Source encode(List<Word> words) {
    return new WordSource(words, this::duty);
  }

  @Override
  public Source unseen() {
    return new WordSource(List.of(), this::role);
  }

  @Override
  public void close() {}

  private final class WordSource implements Source {
    private final Speller speller;
    private final Map<String, Integer> own = new HashMap<>();
    private final int[] tokens;
    private final IntFunction<Role> roles;

    WordSource(List<Word> words, IntFunction<Role> roles) {
      this.roles = roles;
      tokens = new int[words.size()];
      int placeholders = 0;
      for (int i = 0; i < tokens.length; i++) {
        Word word = words.get(i);
        // A kept span is told from a common word with the same letters: "Apple", "apple".
        String key = word.kept() ? " " + word.text() : word.key();
        int listed = ids.getOrDefault(word.key(), -1);
        boolean hidden = word.kept() ? listed <= unknown : listed < 0;
        if (!own.containsKey(key)) {
          own.put(key, hidden ? commonWords() + placeholders++ % PLACEHOLDERS : listed);
        }
        tokens[i] = own.getOrDefault(key, listed);
      }
      speller = new Speller(WordTokenizer.this, words, tokens);
    }

    @Override
    public int[] ids() {
      return tokens;
    }

    @Override
    public int[] encode(String rewording) {
      return Words.split(rewording).stream()
          .map(Word::key)
          .mapToInt(key -> own.getOrDefault(key, Math.min(ids.getOrDefault(key, unknown), unknown)))
          .toArray();
    }

    @Override
    public String decode(int[] rewording) {
      return speller.spell(Arrays.stream(rewording).filter(id -> id != unknown).toArray());
    }

    @Override
    public Role role(int id) {
      return roles.apply(id);
    }
  }
}
