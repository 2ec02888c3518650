"""Writes an experiment's pairs, and for two cores a BERT with a small vocabulary.

usage: prepare.py DATA_FOLDER qqp|simplification|coco OUT_FOLDER MAX_TOKENS [VOCABULARY]

Test pairs with published outputs come first, and keep three of those.
A softmax over all 30,522 pieces would take most of a small network's training time.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

BERT = "sentence-transformers/paraphrase-MiniLM-L3-v2"
WORDS = "embeddings.word_embeddings.weight"
TESTS = {"qqp": "test", "simplification": "wikiauto_test", "coco": "test"}


def pairs(file):
    with open(file, encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            captions = row.get("captions")
            if captions is None:
                yield row["src"], row["trg"]
            else:
                others = captions[1:] + captions[:1]
                yield from list(zip(captions, others))[: None if file.stem == "train" else 1]


def published(folder):
    file = folder / "published/bridge_gap.jsonl"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return {(row["src"], row["trg"]): row["outputs"][:3] for row in map(json.loads, lines)}


def shrink(texts, size, folder):
    """Keeps the special tokens, the ASCII characters, and the commonest other pieces."""
    file = hf_hub_download(BERT, "tokenizer.json")
    tokenizer, settings = Tokenizer.from_file(file), json.loads(Path(file).read_text())
    tokenizer.no_padding()
    old = settings["model"]["vocab"]
    counts = Counter(piece for text in tokenizer.encode_batch(texts) for piece in text.tokens)
    needed = [token["content"] for token in settings["added_tokens"]]
    needed += [piece for piece in old if len(piece.removeprefix("##")) == 1 and piece.isascii()]
    pieces = list(dict.fromkeys(needed + [piece for piece, _ in counts.most_common()]))[:size]
    new = {piece: number for number, piece in enumerate(pieces)}
    settings.update(post_processor=None, padding=None, truncation=None)
    settings["model"]["vocab"] = new
    for token in settings["added_tokens"]:
        token["id"] = new[token["content"]]
    weights = load_file(hf_hub_download(BERT, "model.safetensors"))
    weights[WORDS] = weights[WORDS][[old[piece] for piece in pieces]]
    folder.mkdir(exist_ok=True)
    save_file(weights, folder / "model.safetensors")
    (folder / "tokenizer.json").write_text(json.dumps(settings))
    return Tokenizer.from_file(str(folder / "tokenizer.json"))


def main(data, name, out, max_tokens, size=None):
    files = {"train": "train", "valid": "valid", "test": TESTS[name]}
    parts = {part: list(pairs(Path(data, name, f"{file}.jsonl"))) for part, file in files.items()}
    outputs = {"train": {}, "valid": {}, "test": published(Path(data, name))}
    parts["test"].sort(key=lambda pair: pair not in outputs["test"])
    if size:
        texts = [text for pair in parts["train"] for text in pair]
        tokenizer = shrink(texts, int(size), Path(out, "bert"))
    else:
        tokenizer = Tokenizer.from_file(hf_hub_download(BERT, "tokenizer.json"))
        tokenizer.no_padding()
    for part, found in parts.items():
        with open(Path(out, f"{part}.jsonl"), "w", encoding="utf-8") as file:
            for pair in found:
                if all(len(tokenizer.encode(text)) <= int(max_tokens) for text in pair):
                    row = dict(zip(("src", "trg"), pair))
                    if pair in outputs[part]:
                        row["outputs"] = outputs[part][pair]
                    print(json.dumps(row), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
