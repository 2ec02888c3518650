"""A text as words, and the rewrites that can be made to it."""

import re
from typing import NamedTuple

TOKEN = re.compile(r"\w+(?:[-'.:,/]\w+)*|\S")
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


class Text:
    """Tokens are whole words, contractions included. The first keeps its capital if it is a name."""

    def __init__(self, text, opens_with_name):
        self.text, self.opens_with_name = text, opens_with_name
        found = list(TOKEN.finditer(text))
        self.gaps = [" " * (m.start() == 0 or text[m.start() - 1] == " ") for m in found]
        self.words = [match.group() for match in found]
        if not opens_with_name and not re.match(r"I\b|.+[A-Z]", self.words[0]):
            self.words[0] = self.words[0].lower()
        self.keys = [word.lower() for word in self.words]
        self.end = len(self.keys) - (self.keys[-1] in CLOSING)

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


def capital_i(word):
    return word.capitalize() if re.match(r"i($|')", word) else word


def articles(text):
    vowel = r"(?=(?!eu|one|uni(?![mn])|us[eu]|uti)[aeiou]|hour|honest)"
    text = re.sub(r"\b([Aa])n (?=[a-z])", r"\1 ", text)
    return re.sub(r"\b([Aa]) " + vowel, r"\1n ", text)
