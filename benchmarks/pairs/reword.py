"""Step 2: rewords the parsed sentences by rule.

usage: reword.py WORK_FOLDER

It takes the sentences that teach something: a wording that is still rare, or a place where a word
that is often changed must stay.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path

import forms
import moves
import phrases
import spacy
import synonyms
import syntax
from sentence import Sentence
from spacy.tokens import DocBin
from usage import Usage

VARIANTS = 4

# About this share of the places that can change do.
CHANGED = 0.65

# A wording is rare until it has been met this often, and a rule of syntax until this often.
RARE_WORDING, RARE_RULE = 72, 3000

# Edits that must agree across a sentence take this many times as long to learn.
DISTANT = 6


class Record:
    """What the sentences taken so far have shown."""

    def __init__(self, rare_wording=RARE_WORDING):
        self.rare_wording = rare_wording
        self.met, self.changed, self.left = Counter(), Counter(), Counter()

    def wants(self, sentence, rewrites):
        shown = {self.lesson(rewrite) for rewrite in rewrites}
        changed = {sentence.key(at) for rewrite in rewrites for at in rewrite.places()}
        left = set(sentence.keys) - changed
        is_new = any(self.met[lesson] < lesson[-1] for lesson in shown)
        is_warning = any(self.left[key] < min(self.changed[key], self.rare_wording) for key in left)
        if is_new or is_warning:
            self.met.update(shown)
            self.changed.update(changed)
            self.left.update(left)
        return is_new or is_warning

    def lesson(self, rewrite):
        times = DISTANT if rewrite.patches[1:] else 1
        if ">" in rewrite.rule:
            return rewrite.rule, rewrite.patches[0][2], times * self.rare_wording
        return rewrite.rule, times * RARE_RULE


def draw(rewrites, rng, share):
    """Picks rewrites that don't collide."""
    places = defaultdict(list)
    for rewrite in rewrites:
        places[rewrite.patches[0][0]].append(rewrite)
    chosen, taken = [], set()
    for options in rng.sample(list(places.values()), len(places)):
        weights = [option.weight for option in options]
        rewrite = rng.choices(options, weights)[0]
        claims = rewrite.places() | ({"frame"} if rewrite.reframes() else set())
        if rng.random() < share * max(weights) and not claims & taken:
            chosen.append(rewrite)
            taken |= claims
    return chosen


def write(out, sentence, rewrites, share):
    rng = random.Random(sentence.text)
    for _ in range(VARIANTS):
        target = sentence.render(draw(rewrites, rng, share))
        print(json.dumps({"src": sentence.render([]), "trg": target}), file=out)


def distinct(sentence, usage):
    found = list(synonyms.rewrites(sentence, usage))
    for source in (phrases, syntax, moves, forms):
        found += source.rewrites(sentence)
    return list({(rewrite.patches, rewrite.swap_at): rewrite for rewrite in found}.values())


def docs(work):
    vocabulary = spacy.blank("en").vocab
    for shard in sorted(work.glob("parsed-*.spacy")):
        print(shard.name, flush=True)
        yield from DocBin().from_disk(shard).get_docs(vocabulary)


def main(work):
    usage, record = Usage(docs(work)), Record()
    with open(work / "by-rule.jsonl", "w", encoding="utf-8") as out:
        for sentence in map(Sentence, docs(work)):
            rewrites = distinct(sentence, usage)
            if record.wants(sentence, rewrites):
                write(out, sentence, rewrites, CHANGED)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
