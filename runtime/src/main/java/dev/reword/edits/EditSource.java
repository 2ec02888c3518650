package dev.reword.edits;

import dev.reword.text.Source;
import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A tokenized text, to which edits can be made. */
public final class EditSource implements Source {
  private final EditTokenizer tokenizer;
  private final List<Word> words;
  private final Source spelling;
  private final List<Integer> places;

  EditSource(EditTokenizer tokenizer, List<Word> words) {
    this.tokenizer = tokenizer;
    this.words = words;
    spelling = tokenizer.words().encode(words);
    places = tokenizer.places(spelling.ids());
  }

  @Override
  public int[] ids() {
    return spelling.ids();
  }

  /** An edit may write any listed word, and not just the common ones. */
  @Override
  public int[] encode(String rewording) {
    Map<String, Integer> own = new HashMap<>();
    for (int i = 0; i < words.size(); i++) {
      own.put(words.get(i).key(), ids()[i]);
    }
    return Words.split(rewording).stream()
        .mapToInt(word -> own.getOrDefault(word.key(), tokenizer.words().id(word.key())))
        .toArray();
  }

  @Override
  public String decode(int[] rewording) {
    return spelling.decode(rewording);
  }

  @Override
  public Role role(int id) {
    return spelling.role(id);
  }

  List<Integer> places() {
    return places;
  }

  /** Tells whether a place holds a mark that ends a sentence. */
  boolean closesAt(int place) {
    return tokenizer.closes(places.get(place));
  }

  /** Tells whether an edit writes a mark that ends a sentence. */
  boolean isClosedBy(Edit edit) {
    return edit.written().stream().anyMatch(tokenizer::closes);
  }

  /** Returns the words that an edit at a place would remove. */
  List<Word> removedBy(Edit edit, int place) {
    int from = Math.min(Math.max(0, place - 1), words.size());
    return words.subList(from, Math.max(from, Math.min(place - 1 + edit.span(), words.size())));
  }

  /** Spells the text after some edits: one for each place, though a span's later ones are idle. */
  public String edited(List<Edit> edits) {
    List<Integer> text = new ArrayList<>();
    for (int place = 0; place < edits.size(); place += edits.get(place).advance()) {
      text.addAll(edits.get(place).writtenAt(places, place));
      if (edits.get(place).span() == 0 && place > 0 && place <= words.size()) {
        text.add(ids()[place - 1]);
      }
    }
    return decode(moved(text).stream().mapToInt(id -> id).filter(id -> id >= 0).toArray());
  }

  private List<Integer> moved(List<Integer> text) {
    int end = text.size();
    while (end > 0 && tokenizer.closes(text.get(end - 1))) {
      end--;
    }
    int front = text.indexOf(Edit.TO_FRONT);
    int cut = front >= 0 ? front : text.indexOf(Edit.TO_END);
    if (cut >= 0) {
      Collections.rotate(text.subList(0, end), -cut - 1);
      if (front >= 0) {
        text.add(end - cut - 1, tokenizer.words().id(","));
      }
    }
    return text;
  }
}
