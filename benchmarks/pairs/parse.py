"""Step 1: picks open sentences to reword, and parses them.

usage: parse.py DATA_FOLDER WORK_FOLDER
"""

import json
import random
import sys
from pathlib import Path

import spacy
from spacy.tokens import DocBin

SHARD = 20_000


def rows(file):
    with open(file, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def sentences(data, rng):
    yield from (data / "general/sentences.txt").read_text(encoding="utf-8").splitlines()
    for row in rows(data / "general/sgd.jsonl"):
        yield from (text for text in row.values() if text[0].isupper() and text[-1] in ".?!")
    for row in rows(data / "simplification/train.jsonl"):
        yield from (text for text in row.values() if text[0].isupper() and rng.random() < 0.6)
    for row in rows(data / "coco/train.jsonl"):
        yield row["captions"][0]


def main(data, work):
    rng = random.Random(1)
    texts = sorted({text for text in sentences(data, rng) if 3 <= len(text.split()) <= 32})
    rng.shuffle(texts)
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    for start in range(0, len(texts), SHARD):
        shard = work / f"parsed-{start // SHARD:02}.spacy"
        if not shard.exists():
            DocBin(docs=nlp.pipe(texts[start : start + SHARD], batch_size=200)).to_disk(shard)
        print(f"{start + SHARD} of {len(texts)}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
