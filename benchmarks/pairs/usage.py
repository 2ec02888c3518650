"""Tells from the corpus whether a word can stand where another does."""

from collections import Counter

import numpy as np
from spacy.attrs import DEP, HEAD, LEMMA, LOWER, POS
from spacy.strings import get_string_id

COMPOUND = get_string_id("compound")
LINKS = np.array(
    [get_string_id(dep) for dep in "dobj prep prt amod compound acomp advmod pobj".split()], np.uint64
)

# A word is out of place if it was due this often beside a neighbour, and came this share as often.
LEAST_DUE, LEAST_SHARE = 4, 0.04

# A pair is a set phrase if it is this common, and this share of all the neighbour's uses.
SET_PHRASE, SET_SHARE = 5, 0.25


class Usage:
    """Counts words, and the pairs of a head and a dependent."""

    def __init__(self, docs):
        self.forms, self.words, self.pairs, self.neighbours = (Counter() for _ in range(4))
        for doc in docs:
            table = doc.to_array([LEMMA, POS, DEP, HEAD, LOWER])
            self.forms.update(table[:, 4].tolist())
            self.words.update(zip(table[:, 0].tolist(), table[:, 1].tolist()))
            heads = table[np.arange(len(doc)) + table[:, 3].astype(np.int64), 0]
            linked = np.isin(table[:, 2], LINKS)
            self.pairs.update(zip(*(c[linked].tolist() for c in (heads, table[:, 2], table[:, 0]))))
        for (head, dep, child), count in self.pairs.items():
            self.neighbours[head, dep, None] += count
            self.neighbours[None, dep, child] += count

    def is_common(self, form):
        return self.forms[get_string_id(form)] >= SET_PHRASE

    def modifies(self, adverb, lemma):
        return self.pairs[tuple(map(get_string_id, (lemma, "advmod", adverb)))] > 0

    def allows(self, token, lemma, vouched):
        """Tells whether a lemma suits this token's unvouched neighbours. None stands for a phrase."""
        new = lemma and get_string_id(lemma)
        links = [(None, child.dep, child.lemma) for child in token.children if child.lemma_ not in vouched]
        links += [(token.head.lemma, token.dep, None)] * (token.head.lemma_ not in vouched)
        for link in links:
            seen, found = (self.pairs[filled(link, word)] for word in (token.lemma, new))
            due = self.words[new, token.pos] * seen / max(1, self.words[token.lemma, token.pos])
            is_set = seen >= max(SET_PHRASE, SET_SHARE * self.neighbours[link])
            is_set |= link[1:] == (COMPOUND, None)
            if (due >= LEAST_DUE and found < LEAST_SHARE * due) or (is_set and not found):
                return False
        return True


def filled(link, word):
    return tuple(word if part is None else part for part in link)
