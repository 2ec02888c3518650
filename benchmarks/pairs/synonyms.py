"""Rewrites from the word lists: one word or idiom for another, inflected alike."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from lemminflect import getAllInflections, getInflection
from sentence import SUBJECTS, Rewrite, groups

LISTS = Path(__file__).parent / "lists"
PARTICLES = {"up", "out", "off", "back", "down", "away", "over", "together"}
KINDS = {"NN": "nouns", "JJ": "adjectives", "RB": "adverbs"}


@cache
def entries(kind):
    """Maps a phrase's inflected word, the last of a noun's and else the first, to its entries."""
    by_head = defaultdict(dict)
    for line in (LISTS / f"{kind}.txt").read_text().splitlines():
        for old, new, mutual in groups(line):
            words = tuple(old.lower().split())
            by_head[words[-1 if kind == "nouns" else 0]].setdefault((words, new), mutual)
    return by_head


@cache
def inflect(word, tag):
    return (getInflection(word, tag) or (word,))[0]


def frames(verb):
    """Names the lists that suit what this verb governs. An idiom brings its own preposition."""
    children = {child.dep_: child for child in verb.children}
    complement = children.get("xcomp")
    if verb.dep_ in ("aux", "auxpass", "amod", "compound") or "dative" in children:
        return []
    if verb.lemma_ == "be":
        return ["verbs-with-object", "verbs-alone", "verbs-with-clause"]
    if "dobj" in children or "auxpass" in children or verb.dep_ == "acl" and verb.tag_ == "VBN":
        return ["verbs-with-object"]
    if complement is not None:
        return ["verbs-with-ing" if complement.tag_ == "VBG" else "verbs-with-to"]
    if "ccomp" in children:
        return ["verbs-with-clause"] if children["ccomp"].tag_ != "VB" else []
    if "acomp" in children or "oprd" in children or "attr" in children:
        return ["verbs-with-adjective", "verbs-alone"]
    return ["verbs-alone", "verbs-with-object"]


def conjugate(lemma, verb):
    """Gives a lemma this verb's tense and person. Returns None where "do" would have to change."""
    if lemma == verb.lemma_:
        return verb.lower_
    helped = any(c.lemma_ == "do" and c.dep_ == "aux" for c in verb.children)
    negated = any(c.dep_ == "neg" for c in verb.children)
    if lemma == "would":
        return lemma if verb.tag_ in ("VBP", "VBZ") else None
    if lemma != "be":
        return None if verb.lemma_ == "be" and negated else inflect(lemma, verb.tag_)
    subject = next((c for c in verb.children if c.dep_ in SUBJECTS), None)
    if helped or subject is None or verb.tag_ == "VBG":
        return None
    plural = subject.tag_ in ("NNS", "NNPS") or subject.lower_ in ("you", "we", "they")
    forms = {"VB": "be", "VBN": "been", "VBZ": "is", "VBD": "were" if plural else "was"}
    return forms.get(verb.tag_, "am" if subject.lower_ == "i" else "are")


def verb_phrase(sentence, at, old, new, kind):
    verb, end = sentence.parse[at], at + len(old)
    has_object = any(c.dep_ in ("dobj", "auxpass") for c in verb.children) or verb.dep_ == "acl"
    if kind == "verbs-with-object" and not has_object and sentence.tag(end - 1) not in ("IN", "TO"):
        return None
    if kind == "verbs-alone" and len(old) == 1 and any(c.dep_ == "acomp" for c in verb.children):
        return None
    if any(c.dep_ == "prt" and c.lower_ not in old for c in verb.children):
        return None
    if new[-1] in PARTICLES and sentence.tag(end) == "PRP":
        return None
    first = conjugate(new[0], verb)
    return first and [first, *new[1:]]


def other_phrase(token, head, new):
    if token.lower_ == head:
        return new
    if token.tag_ == "NNS":
        at = new.index("of") - 1 if "of" in new else len(new) - 1
        return [*new[:at], inflect(new[at], "NNS"), *new[at + 1 :]]
    if token.tag_ in ("JJR", "JJS") and len(new) == 1:
        short = getAllInflections(new[0]).get(token.tag_)
        return [short[0]] if short else ["more" if token.tag_ == "JJR" else "most", new[0]]
    return None


def kinds(token):
    if token.tag_.startswith("VB"):
        return frames(token) + ["adjectives"] * (token.dep_ in ("acomp", "amod"))
    return [] if token.pos_ == "PROPN" else [KINDS[tag] for tag in KINDS if tag in token.tag_]


def rewrites(sentence):
    for at, token in enumerate(sentence.parse):
        if sentence.words[at] != token.lower_:
            continue
        for kind in kinds(token):
            verbal = kind.startswith("verbs")
            for head in dict.fromkeys([token.lemma_] + [token.lower_] * (not verbal)):
                for (old, new), mutual in entries(kind).get(head, {}).items():
                    start = at + 1 - len(old) if kind == "nouns" else at
                    seen = sentence.keys[start:at] + [head] + sentence.keys[at + 1 : start + len(old)]
                    if start < 0 or tuple(seen) != old:
                        continue
                    if verbal:
                        words = verb_phrase(sentence, at, old, new.split(), kind)
                    else:
                        words = other_phrase(token, head, new.split())
                    if words and words[-1] not in sentence.keys[max(0, start - 2) : start]:
                        patch = (start, start + len(old), tuple(words))
                        yield Rewrite(f"{kind}: {' '.join(old)} > {new}", (patch,), True, mutual)
