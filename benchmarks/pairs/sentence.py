"""A parsed sentence, and the rewrites that can be made to it."""

import re
from functools import cache
from typing import NamedTuple

from wordfreq import zipf_frequency

TOKEN = re.compile(r"\w+(?:[-'.:,/]\w+)*|\S")
SUBJECTS = {"nsubj", "nsubjpass", "expl"}
CLOSING = {".", "?", "!"}


class Rewrite(NamedTuple):
    """Patches (start, end, words) that go together, and where the sentence's halves change places."""

    rule: str
    patches: tuple
    swap_at: int = 0
    weight: float = 1

    def places(self):
        return {at for start, end, _ in self.patches for at in range(start, max(end, start + 1))}

    def reframes(self):
        """Tells whether this changes the whole sentence, as only one rewrite may."""
        start, end, words = self.patches[0]
        return self.swap_at or len(self.patches) > 1 or "please" in words or start == end == 0


class Sentence:
    """Tokens are whole words, contractions included. `parse` has each one's first spaCy token."""

    def __init__(self, doc):
        self.text = doc.text
        found = list(TOKEN.finditer(doc.text))
        owner = {at: t for t in doc for at in range(t.idx, t.idx + len(t))}
        self.parse = [owner[match.start()] for match in found]
        self.gaps = [" " * (m.start() == 0 or doc.text[m.start() - 1] == " ") for m in found]
        self.words = [match.group() for match in found]
        if self.parse[0].pos_ != "PROPN" and not re.match(r"I\b|.+[A-Z]", self.words[0]):
            self.words[0] = self.words[0].lower()
        self.keys = [word.lower() for word in self.words]
        self.end = len(self.keys) - (self.keys[-1] in CLOSING)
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

    def render(self, rewrites):
        cells = [[(gap, word)] for gap, word in zip(self.gaps, self.words)] + [[]]
        for start, end, words in (patch for rewrite in rewrites for patch in rewrite.patches):
            new = [(" " * (word not in CLOSING | {",", "'s"}), capital_i(word)) for word in words]
            cells[start] = new + (cells[start] if start == end else [])
            cells[start + 1 : end] = [[]] * max(0, end - start - 1)
        for at in (rewrite.swap_at for rewrite in rewrites if rewrite.swap_at):
            first, second = cells[:at], cells[at : self.end]
            middle = second[1:] if self.keys[at] == "," else second + [[("", ",")]]
            cells = middle + first + cells[self.end :]
        text = "".join(gap + word for cell in cells for gap, word in cell).strip()
        return re.sub(r"(^|[.?!] )([a-z])", lambda m: m[1] + m[2].upper(), articles(text))


@cache
def ease(words):
    """Returns how common a phrase's rarest word is, on wordfreq's Zipf scale."""
    return min(zipf_frequency(word, "en") for word in words)


def capital_i(word):
    return word.capitalize() if re.match(r"i($|')", word) else word


def articles(text):
    vowel = r"(?=(?!eu|one|uni(?![mn])|us[eu]|uti)[aeiou]|hour|honest)"
    text = re.sub(r"\b([Aa])n (?=[a-z])", r"\1 ", text)
    return re.sub(r"\b([Aa]) " + vowel, r"\1n ", text)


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
