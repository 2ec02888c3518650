"""Filters the simplifications that people wrote."""

import re
from difflib import SequenceMatcher

from parse import rows
from sentence import ease
from text import TOKEN

# Edits cannot express a pair whose sides share fewer of their words, in order, than this.
LEAST_SHARED = 0.55

# A word that is this common, on wordfreq's Zipf scale, is mostly a matter of grammar.
FUNCTION_WORD = 6.1

# Wikipedia's stubs on places were rewritten from templates, which a model would learn by heart.
GAZETTEER = re.compile(r"\b(?:is|was) an? (?:\w+ ){0,2}(?:commune|municipality|city|town|village)\b")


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


def particulars(text):
    """Returns the numbers, and the names after the first word."""
    return set(re.findall(r"\d+|(?<=[a-z,] )(?!I\b)[A-Z]\w+", text))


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
        for src, trg in ((row["src"], row["trg"]) for row in rows(data / "simplification/train.jsonl"))
        if is_close(src, trg)
        and all(item in src for item in particulars(trg))
        and not adds_content(src, trg)
        and not GAZETTEER.search(src)
    ]
