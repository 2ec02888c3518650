package dev.reword.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.reword.RewordException;
import dev.reword.system.DjlOffline;
import dev.reword.text.Words.Word;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A Hugging Face {@code tokenizer.json} with a BPE or WordPiece vocabulary. */
public final class SubwordTokenizer implements Tokenizer {
  /** The name of the tokenizer in a bundle, checkpoint or pretrained model. */
  public static final String FILE = "tokenizer.json";

  static {
    DjlOffline.ensure();
  }

  private final HuggingFaceTokenizer tokenizer;
  private final Map<String, Integer> pieces = new HashMap<>();
  private final BitSet special = new BitSet();
  private final int pad;

  /** Reads a {@code tokenizer.json}. */
  public SubwordTokenizer(byte[] content) {
    JsonObject json = JsonParser.parseString(new String(content, UTF_8)).getAsJsonObject();
    json.getAsJsonObject("model")
        .getAsJsonObject("vocab")
        .asMap()
        .forEach((piece, id) -> pieces.put(piece, id.getAsInt()));
    for (JsonElement added : json.getAsJsonArray("added_tokens")) {
      JsonObject token = added.getAsJsonObject();
      pieces.put(token.get("content").getAsString(), token.get("id").getAsInt());
      special.set(token.get("id").getAsInt());
    }
    // Without this list, a special token that is typed in is split like any other text.
    json.add("added_tokens", new JsonArray());
    Integer padId = pieces.getOrDefault("<pad>", pieces.get("[PAD]"));
    if (padId == null) {
      throw new RewordException("the tokenizer has neither a <pad> nor a [PAD] token");
    }
    pad = padId;
    try {
      tokenizer =
          HuggingFaceTokenizer.newInstance(
              new ByteArrayInputStream(json.toString().getBytes(UTF_8)),
              Map.of("addSpecialTokens", "false", "truncation", "false", "padding", "false"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the id of each piece. */
  public Map<String, Integer> pieces() {
    return Map.copyOf(pieces);
  }

  @Override
  public int size() {
    return pieces.size();
  }

  @Override
  public int pad() {
    return pad;
  }

  @Override
  public Source encode(List<Word> words) {
    int[] ids = split(Words.join(words));
    return new Source() {
      @Override
      public int[] ids() {
        return ids;
      }

      @Override
      public int[] encode(String rewording) {
        return split(rewording);
      }

      @Override
      public String decode(int[] rewording) {
        IntStream spelled = Arrays.stream(rewording).filter(id -> !special.get(id));
        return tokenizer.decode(spelled.asLongStream().toArray()).strip();
      }

      @Override
      public Role role(int id) {
        return Role.LIGHT;
      }
    };
  }

  private int[] split(String text) {
    return Arrays.stream(tokenizer.encode(text.strip()).getIds())
        .mapToInt(Math::toIntExact)
        .toArray();
  }

  @Override
  public void close() {
    tokenizer.close();
  }
}
