package dev.reword.edits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.edits.EditTable.Entry;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A word list and a table of edits, in one file with an empty line between them. An edit's line has
 * four fields, with tabs between: the words removed, the span, the words written, and the log odds.
 */
public final class EditTokenizer implements Tokenizer {
  /** The name of the file in a bundle or checkpoint. */
  public static final String FILE = "edits.txt";

  /** In an edit: the place before a text, the one after it, the two moves, and a slot. */
  private static final List<String> SIGNS =
      List.of("[START]", "[END]", "[TO-FRONT]", "[TO-END]", "[ANY]");

  private static final String COPY = "[COPY-";

  private final WordTokenizer words;
  private final List<Integer> signs;
  private final EditTable table;
  private final int articleA;
  private final int articleAn;

  /** Reads the file. A bare word list has no edits. */
  public EditTokenizer(byte[] content) {
    String[] parts = new String(content, UTF_8).split("\n\n", 2);
    words = new WordTokenizer(parts[0].getBytes(UTF_8));
    signs = List.of(start(), pad(), Edit.TO_FRONT, Edit.TO_END, Edit.ANY);
    articleA = words.id("a");
    articleAn = words.id("an");
    table = new EditTable(parts.length < 2 ? List.of() : parts[1].lines().map(this::read).toList());
  }

  private Entry read(String line) {
    String[] fields = line.split("\t", -1);
    return new Entry(
        new Edit(ids(fields[0]), Integer.parseInt(fields[1]), ids(fields[2])),
        Float.parseFloat(fields[3]));
  }

  private List<Integer> ids(String field) {
    List<Integer> ids = new ArrayList<>();
    for (String word : field.isEmpty() ? new String[0] : field.split(" ", -1)) {
      if (word.startsWith(COPY)) {
        ids.add(Edit.copyOf(word.charAt(COPY.length()) - '0'));
      } else {
        ids.add(SIGNS.contains(word) ? signs.get(SIGNS.indexOf(word)) : words.id(word));
      }
    }
    return ids;
  }

  /** Returns the file of this tokenizer with further words and edits. Every id stays as it is. */
  public byte[] extended(List<String> newWords, List<Entry> newEdits) {
    StringBuilder file = new StringBuilder();
    for (int id = 0; id < words.size(); id++) {
      file.append(words.spelling(id)).append('\n');
    }
    newWords.forEach(word -> file.append(word).append('\n'));
    file.append('\n');
    table.learned().forEach(entry -> file.append(line(entry)));
    newEdits.forEach(entry -> file.append(line(entry)));
    return file.toString().getBytes(UTF_8);
  }

  private String line(Entry entry) {
    Edit edit = entry.edit();
    return String.join(
            "\t",
            field(edit.removed()),
            Integer.toString(edit.span()),
            field(edit.written()),
            String.format(Locale.ROOT, "%.1f", entry.logOdds()))
        + "\n";
  }

  private String field(List<Integer> ids) {
    return ids.stream().map(this::spelling).collect(Collectors.joining(" "));
  }

  private String spelling(int id) {
    if (id < Edit.ANY) {
      return COPY + (Edit.copyOf(0) - id) + "]";
    }
    return signs.contains(id) ? SIGNS.get(signs.indexOf(id)) : words.spelling(id);
  }

  /** Returns the word list. */
  public WordTokenizer words() {
    return words;
  }

  /** Returns the edits. */
  public EditTable table() {
    return table;
  }

  /** Returns the id of the place before a text. No source holds the unknown word, so it serves. */
  public int start() {
    return words.unknown();
  }

  /** Returns a text's places: its start, its words and its end. */
  public List<Integer> places(int[] ids) {
    List<Integer> places = new ArrayList<>(List.of(start()));
    places.addAll(plain(ids));
    places.add(pad());
    return places;
  }

  /** Reads "an" as "a": spelling chooses between them, so no edit has to. */
  public List<Integer> plain(int[] ids) {
    boolean hasBoth = articleA != words.unknown() && articleAn != words.unknown();
    return Arrays.stream(ids).mapToObj(id -> hasBoth && id == articleAn ? articleA : id).toList();
  }

  /** Tells whether an id is that of a mark which ends a sentence. */
  public boolean closes(int id) {
    return id >= 0 && Words.endsSentence(words.spelling(id));
  }

  @Override
  public int size() {
    return words.size();
  }

  @Override
  public int pad() {
    return words.pad();
  }

  @Override
  public EditSource encode(List<Word> text) {
    return new EditSource(this, text);
  }

  @Override
  public void close() {}
}
