"""A parsed sentence, and what the rules share."""

import re
from functools import cache

from text import CLOSING, TOKEN, Text
from wordfreq import zipf_frequency

SUBJECTS = {"nsubj", "nsubjpass", "expl"}


class Sentence(Text):
    """A text with its parse: `parse` has each word's first spaCy token."""

    def __init__(self, doc):
        owner = {at: t for t in doc for at in range(t.idx, t.idx + len(t))}
        self.parse = [owner[match.start()] for match in TOKEN.finditer(doc.text)]
        super().__init__(doc.text, self.parse[0].pos_ == "PROPN")
        self.subjects = {t.i for s in doc if s.dep_ in SUBJECTS for t in s.subtree}
        self.places = {token.i: at for at, token in reversed(list(enumerate(self.parse)))}

    def key(self, at):
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def tag(self, at):
        return self.parse[at].tag_ if 0 <= at < len(self.keys) else ""

    def in_subject(self, at):
        return 0 <= at < len(self.keys) and self.parse[at].i in self.subjects

    def span(self, token):
        """Returns where a token's subtree starts and ends."""
        inside = [self.places[t.i] for t in token.subtree if t.i in self.places]
        return (min(inside), max(inside) + 1) if inside else (0, 0)

    def is_one_clause(self, start):
        """Tells whether words can be put after all that follows `start`."""
        return self.end < len(self.keys) and not any(
            self.keys[at] in CLOSING | {",", ";", ":", '"', "please"}
            or (self.tag(at) == "CC" and not self.tag(at + 1).startswith(("NN", "JJ")))
            for at in range(start, self.end)
        )


@cache
def ease(words):
    """Returns how common a phrase's rarest word is, on wordfreq's Zipf scale."""
    return min(zipf_frequency(word, "en") for word in words)


def groups(line):
    """Reads "a, b > c": a and b stand for each other, and c for both. Yields (old, new, mutual)."""
    mutual, _, further = (
        [phrase.strip() for phrase in re.split(r"(?<! ), ", part.strip())]
        for part in line.partition(">")
    )
    for old in mutual:
        for new in dict.fromkeys(mutual + further):
            if new and new != old:
                yield old, new, new in mutual
