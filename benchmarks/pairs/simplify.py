"""The rewrites that simplify a sentence: cuts, splits, and those rewordings that are plainer."""

from collections import Counter
from functools import cache

import phrases
import splits
import trims
from parse import rows
from sentence import ease, groups
from synonyms import LISTS
from text import TOKEN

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


@cache
def no_plainer():
    lines = (LISTS / "no-plainer.txt").read_text(encoding="utf-8").splitlines()
    return {f"{old} > {new}" for line in lines[1:] for old, new, mutual in groups(line) if not mutual}


def is_plainer(sentence, rewrite, register):
    """Tells whether a rewrite's rarest word is commoner, or it says the same in fewer common ones."""
    (start, end, new), *others = rewrite.patches
    old = tuple(sentence.keys[start:end])
    if others or ">" not in rewrite.rule or not (old and new) or SLANG & set(new):
        return False
    if rewrite.rule.partition(": ")[2] in no_plainer():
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


def rewrites(sentence, rewordings, register):
    """Leaves out what would change words that a cut takes. A split stays, as another way."""
    parts = list(splits.rewrites(sentence))
    others = [*plainest(sentence, rewordings, register), *trims.rewrites(sentence)]
    return parts + [one for one in others if not any(one.places() < other.places() for other in parts + others)]
