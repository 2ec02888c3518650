"""Step 4: filters the pairs that people wrote, and writes the files that the models train on.

usage: mix.py DATA_FOLDER WORK_FOLDER
"""

import json
import random
import re
import sys
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

import torch
from lemminflect import getAllLemmas, getInflection
from parse import rows
from sentence import TOKEN, ease
from transformers import AutoModelForSequenceClassification, AutoTokenizer

ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"
LEAST_ENTAILMENT = 0.85

# Edits cannot express a pair whose sides share fewer of their words, in order, than this.
LEAST_SHARED = 0.55

# Longer pairs are few, and would take most of the entailment model's time.
MAX_CHARACTERS = 120

# A word that is this common, on wordfreq's Zipf scale, is mostly a matter of grammar.
FUNCTION_WORD = 6.1

# The second stage of paraphrase-en has the people's pairs, and sentences of up to so many words.
EVERYDAY_WORDS = 18

# Wikipedia's stubs on places were rewritten from templates, which a model would learn by heart.
GAZETTEER = re.compile(r"\b(?:is|was) an? (?:\w+ ){0,2}(?:commune|municipality|city|town|village)\b")

TYPED_CASUALLY = 0.2
HELD_OUT = 0.01


def words(text):
    return TOKEN.findall(text.lower())


def is_close(src, trg):
    return LEAST_SHARED <= SequenceMatcher(None, words(src), words(trg)).ratio() < 1


def changes(src, trg):
    """Returns the words that go and those that come, for each stretch that differs."""
    old, new = ([re.sub("^an$", "a", word) for word in words(text)] for text in (src, trg))
    return [
        (tuple(old[a:b]), tuple(new[c:d]))
        for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    ]


def is_one_swap(src, trg):
    """Half of a larger change would be learned as if it could stand alone."""
    found = changes(src, trg)
    return len(found) == 1 and all(side and ease(side) < FUNCTION_WORD for side in found[0])


def particulars(text):
    """Returns the numbers, and the names after the first word."""
    return set(re.findall(r"\d+|(?<=[a-z,] )(?!I\b)[A-Z]\w+", text))


def is_past(text):
    """The entailment model overlooks tense."""
    return any(
        word != lemma and word in getInflection(lemma, "VBD") + getInflection(lemma, "VBN")
        for word in words(text.replace("n't", ""))
        for lemma in getAllLemmas(word, "VERB").get("VERB", ())
    )


class Entailment:
    """Keeps its verdicts in a file, so that a second run asks only what is new."""

    def __init__(self, work):
        self.file = open(work / "entailment.jsonl", "a+", encoding="utf-8")
        self.file.seek(0)
        self.known = {(src, trg): chance for src, trg, chance in map(json.loads, self.file)}
        self.tokenizer = AutoTokenizer.from_pretrained(ENTAILMENT)
        self.model = AutoModelForSequenceClassification.from_pretrained(ENTAILMENT)

    @torch.inference_mode()
    def keep(self, pairs):
        """Returns the pairs whose target follows from their source."""
        fresh = sorted(set(pairs) - self.known.keys(), key=lambda pair: (len("".join(pair)), pair))
        for start in range(0, len(fresh), 16):
            batch = fresh[start : start + 16]
            texts = self.tokenizer(*map(list, zip(*batch)), padding=True, return_tensors="pt")
            chances = self.model(**texts).logits.softmax(-1)
            for pair, chance in zip(batch, chances[:, self.model.config.label2id["entailment"]]):
                self.known[pair] = round(chance.item(), 3)
                print(json.dumps([*pair, self.known[pair]]), file=self.file, flush=True)
        return [pair for pair in pairs if self.known[pair] >= LEAST_ENTAILMENT]


def pairs_of(file):
    return [(row["src"], row["trg"]) for row in rows(file)]


def paraphrases(data, entailment):
    names = ("tatoeba_train", "sgd")
    pairs = [pair for name in names for pair in pairs_of(data / f"general/{name}.jsonl")]
    pairs = [(a, b) for a, b in pairs if len(a + b) <= MAX_CHARACTERS]
    pairs = [(a, b) for a, b in pairs if is_close(a, b) and particulars(a) == particulars(b)]
    pairs = [(a, b) for a, b in pairs if is_one_swap(a, b) and is_past(a) == is_past(b)]
    mutual = entailment.keep([(b, a) for a, b in entailment.keep(pairs)])
    return mutual + [(b, a) for a, b in mutual]


def adds_content(src, trg):
    """Tells whether a content word comes where none went, or more than two where some did."""
    counts = [
        [sum(word.isalpha() and ease((word,)) < FUNCTION_WORD for word in side) for side in change]
        for change in changes(src, trg)
    ]
    return any(new > min(2 * old, 2) for old, new in counts)


def simplifications(data):
    """Keeps the pairs that add no name, number or content."""
    return [
        (src, trg)
        for src, trg in pairs_of(data / "simplification/train.jsonl")
        if is_close(src, trg)
        and all(item in src for item in particulars(trg))
        and not adds_content(src, trg)
        and not GAZETTEER.search(src)
    ]


def write(work, name, pairs):
    """Holds some sources out, and has some typed as in a chat, with all their targets."""
    by_source = defaultdict(list)
    for src, trg in pairs:
        by_source[src].append(trg)
    with (
        open(work / f"{name}.jsonl", "w", encoding="utf-8") as train,
        open(work / f"{name}-valid.jsonl", "w", encoding="utf-8") as valid,
    ):
        for src in sorted(by_source, key=lambda text: random.Random(f"order {text}").random()):
            rng = random.Random(f"mix {src}")
            file = valid if rng.random() < HELD_OUT else train
            typed = rng.random() < TYPED_CASUALLY
            # A clause moves with its comma, so commas go only where every target has as many.
            is_steady = all(trg.count(",") == src.count(",") for trg in by_source[src])
            dropped = "[.?!]+$" + "|,(?= )" * is_steady + "|'" * (rng.random() < 0.15)
            for trg in by_source[src]:
                pair = [re.sub(dropped, "", text.lower()) if typed else text for text in (src, trg)]
                print(json.dumps(dict(zip(("src", "trg"), pair))), file=file)


def main(data, work):
    by_rule = pairs_of(work / "by-rule.jsonl")
    write(work, "base", by_rule)
    everyday = [pair for pair in by_rule if len(pair[0].split()) <= EVERYDAY_WORDS]
    write(work, "paraphrase", everyday + paraphrases(data, Entailment(work)))
    plainer = pairs_of(work / "plainer.jsonl")
    write(work, "simplify", simplifications(data) + plainer)
    write(work, "simplify-rules", plainer)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
