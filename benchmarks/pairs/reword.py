"""Step 2: rewords the parsed sentences by rule. It can be stopped, and goes on where it was.

usage: reword.py WORK_FOLDER VERDICTS [SHARDS]

Once the judge has given VERDICTS, only sentences with rare wordings are taken, and only those
wordings are judged. Any other is made about as often as its rule has passed so far.
"""

import json
import math
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path

import moves
import phrases
import spacy
import synonyms
import syntax
from judge import Judge
from sentence import Sentence
from spacy.tokens import DocBin

VARIANTS = 4
BATCH = 200

# A rewrite fits if the judge finds it at most this many nats less likely than the original.
LEAST_GAIN = -3.8

# After this many verdicts, a rule that nearly always or never fits is no longer judged.
SETTLED = 20

# A sentence is sure to be taken if it has a rule that has been met fewer times than this.
RARE = 25

# Past the budget, so is one with a wording that is this rare: unjudged, or judged.
RARE_PHRASE = 120
RARE_WORDING = 5


class Record:
    """How each rule has fared."""

    def __init__(self, budget):
        self.budget = budget
        self.met, self.judged, self.passed = Counter(), Counter(), Counter()

    def weight(self, rewrite):
        """Returns how readily a rewrite is made, or None if the judge must be asked."""
        if not rewrite.judged:
            return 0.6 if "'" in rewrite.rule and len(rewrite.patches[0][2]) < 3 else rewrite.weight
        judged, passed = self.judged[rewrite.rule], self.passed[rewrite.rule]
        if judged >= SETTLED and not 0.12 < passed / judged < 0.85:
            return round(passed / judged)
        if self.budget > 0 or self.is_rare(rewrite):
            return None
        return (passed / (judged + 1)) ** 2

    def is_rare(self, rewrite):
        if rewrite.judged:
            return ">" in rewrite.rule and self.met[rewrite.rule, rewrite.patches[0][2]] < RARE_WORDING
        return self.met[rewrite.rule] < RARE_PHRASE

    def note(self, rewrite, gain):
        self.judged[rewrite.rule] += 1
        self.passed[rewrite.rule] += gain >= LEAST_GAIN
        return min(1, math.exp((gain + 2.5) / 1.5)) if gain >= LEAST_GAIN else 0

    def wants(self, sentence, rewrites):
        """Prefers sentences with rare rules, and those that cost the judge little."""
        cost = sum(self.weight(rewrite) is None for rewrite in rewrites)
        rare = sum(self.met[rewrite.rule] < RARE for rewrite in rewrites)
        chance = 1 if 4 * rare > cost else 0.7 / (1 + cost) ** 1.5 if rewrites else 0.05
        if self.budget <= 0:
            chance = any(map(self.is_rare, rewrites))
        taken = random.Random(sentence.text).random() < chance
        self.budget -= cost * taken
        for rewrite in rewrites if taken else ():
            self.met.update([rewrite.rule, (rewrite.rule, rewrite.patches[0][2])])
        return taken


def draw(weighted, rng):
    """Picks rewrites that don't collide: about every other place that can change does."""
    places = defaultdict(list)
    for rewrite, weight in weighted:
        if weight:
            places[rewrite.patches[0][0]].append((rewrite, weight))
    chosen, taken = [], set()
    for options in rng.sample(list(places.values()), len(places)):
        rewrites, weights = zip(*options)
        rewrite = rng.choices(rewrites, weights)[0]
        claims = rewrite.places() | ({"order"} if rewrite.swap_at or rewrite.patches[1:] else set())
        if rng.random() < 0.65 * max(weights) and not claims & taken:
            chosen.append(rewrite)
            taken |= claims
    return chosen


def pairs(sentence, weighted):
    rng = random.Random(sentence.text)
    for _ in range(VARIANTS):
        chosen = draw(weighted, rng)
        yield sentence.render([]), sentence.render(chosen)
    if chosen and all(rewrite.reversible for rewrite in chosen) and rng.random() < 0.5:
        yield sentence.render(chosen), sentence.render([])


def reword(docs, record, judge):
    batch = []
    for sentence in map(Sentence, docs):
        found = [r for source in (synonyms, phrases, syntax, moves) for r in source.rewrites(sentence)]
        distinct = {sentence.render([rewrite]): rewrite for rewrite in reversed(found)}
        distinct.pop(sentence.render([]), None)
        if record.wants(sentence, list(distinct.values())):
            batch.append((sentence, [(text, r, record.weight(r)) for text, r in distinct.items()]))
    asked = [(s.render([]), text) for s, found in batch for text, _, known in found if known is None]
    gains = iter(judge.gains(asked))
    for sentence, found in batch:
        yield from pairs(
            sentence,
            [(r, record.note(r, next(gains)) if known is None else known) for _, r, known in found],
        )


def main(work, budget, shards=None):
    record, judge, vocabulary = Record(budget), Judge(work), spacy.blank("en").vocab
    with open(work / "by-rule.jsonl", "w", encoding="utf-8") as out:
        for shard in sorted(work.glob("parsed-*.spacy"))[:shards]:
            docs = list(DocBin().from_disk(shard).get_docs(vocabulary))
            for start in range(0, len(docs), BATCH):
                for src, trg in reword(docs[start : start + BATCH], record, judge):
                    print(json.dumps({"src": src, "trg": trg}), file=out)
            print(f"{shard.name}: {len(judge.known)} verdicts", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
