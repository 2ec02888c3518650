"""Step 3: simplifies the parsed sentences by rule.

usage: simplify.py DATA_FOLDER WORK_FOLDER

A longer sentence is taken if it can be trimmed. Of the rewordings, only the plainer are made: the
others' sentences show a model, which has learned them, that they are now unwanted.
"""

import sys
from collections import Counter
from pathlib import Path

import phrases
import splits
import trims
from parse import rows
from reword import Record, distinct, docs, write
from sentence import TOKEN, Sentence, ease
from usage import Usage

LEAST_WORDS = 9
CHANGED = 0.8

# A new word must be this much more at home in Simple English. Counts start from the prior.
LEAST_GAIN, PRIOR = 1.1, 10

SLANG = set("guy guys cop cops kid kids pal folks stuff mom dad info nuts gig yep nope hey id bucks".split())


class Register:
    """How much more Simple English Wikipedia uses a word than Wikipedia does."""

    def __init__(self, data):
        pairs = rows(data / "simplification/train.jsonl")
        self.usual, self.simple = (
            Counter(word for pair in pairs for word in TOKEN.findall(pair[side].lower()))
            for side in ("src", "trg")
        )
        self.share = self.simple.total() / self.usual.total()

    def of(self, words):
        return min((self.simple[w] / self.share + PRIOR) / (self.usual[w] + PRIOR) for w in words)


def is_plainer(sentence, rewrite, register):
    """Tells whether a rewrite's rarest word is commoner, or it says the same in fewer common ones."""
    (start, end, new), *others = rewrite.patches
    old = tuple(sentence.keys[start:end])
    if others or ">" not in rewrite.rule or not (old and new) or SLANG & set(new):
        return False
    if "'" in "".join(old + new) or len("".join(new)) > len("".join(old)) + 1:
        return False
    # A phrase of common words ("put up", "going by") is an idiom, and no plainer than one word.
    if len(new) > len(old) or new == ("the",) or (len(new) > 1 and new[0] != old[0]):
        return False
    if register.of(new) < register.of(old) * LEAST_GAIN:
        return False
    return ease(new) > ease(old) + 0.25 or (len(new) < len(old) and ease(new) >= 5)


def plainest(sentence, rewordings, register):
    """Keeps one wording for each place: that of plain.txt, or else the plainest."""
    plainer = [rewrite for rewrite in rewordings if is_plainer(sentence, rewrite, register)]
    plainer.sort(key=lambda rewrite: -register.of(rewrite.patches[0][2]))
    taken = set()
    for rewrite in [*phrases.rewrites(sentence, "plain"), *plainer]:
        if taken.isdisjoint(rewrite.places()):
            taken |= rewrite.places()
            yield rewrite


def outermost(rewrites):
    """Leaves out what would change words that a cut takes. A split stays, as another way."""
    return [
        one
        for one in rewrites
        if one.rule.startswith("split") or not any(one.places() < other.places() for other in rewrites)
    ]


def main(data, work):
    usage, record, register = Usage(docs(work)), Record(rare_wording=6), Register(data)
    with open(work / "plainer.jsonl", "w", encoding="utf-8") as out:
        for sentence in (Sentence(doc) for doc in docs(work) if len(doc) > LEAST_WORDS):
            rewordings = distinct(sentence, usage)
            shorter = [*splits.rewrites(sentence), *trims.rewrites(sentence)]
            plainer = list(plainest(sentence, rewordings, register))
            if record.wants(sentence, rewordings + plainer) or (shorter and sentence.end > 15):
                write(out, sentence, outermost(plainer + shorter), CHANGED)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
