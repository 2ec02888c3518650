"""Rewrites from the word lists: one word or idiom for another, inflected alike."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lemminflect import getAllInflections, getInflection, getLemma
from sentence import SUBJECTS, ease, groups
from text import Rewrite

LISTS = Path(__file__).parent / "lists"
PARTICLES = {"up", "out", "off", "back", "down", "away", "over", "together", "aside"}
KINDS = {"NN": "nouns", "JJ": "adjectives", "RB": "adverbs"}
DEGREES = set("very too so how as more most less pretty quite really extremely rather that".split())
STATES = set("like love own want need contain resemble mean adore be".split())
SINGULAR = set("a an this that much little each every another one".split())

# A word that is this common, on the Zipf scale, suits any register.
EVERYDAY = 4.3


class Entry(NamedTuple):
    """One phrase for another, beside any of the `wanted` words, and none of the `barred`."""

    old: tuple
    new: tuple
    mutual: bool
    wanted: frozenset
    barred: frozenset


@cache
def classes():
    lines = (LISTS / "classes.txt").read_text().splitlines()
    return {name: words.split() for name, words in (line.split(": ") for line in lines)}


def expanded(names):
    return frozenset(word for name in names for word in classes().get(name, [name]))


@cache
def entries(kind):
    """Maps a phrase's inflected word, the last of a noun's and else the first, to its entries."""
    by_head = defaultdict(list)
    for line in (LISTS / f"{kind}.txt").read_text().splitlines():
        phrases, _, context = line.partition("|")
        wanted = expanded(name for name in context.split() if name[0] != "!")
        barred = expanded(name[1:] for name in context.split() if name[0] == "!")
        for old, new, mutual in groups(phrases):
            entry = Entry(tuple(old.lower().split()), tuple(new.split()), mutual, wanted, barred)
            by_head[entry.old[-1 if kind == "nouns" else 0]].append(entry)
    return by_head


@cache
def inflect(word, tag):
    return (getInflection(word, tag) or (word,))[0]


@cache
def is_plural(noun):
    return noun in ("people", "folks", "clothes") or getLemma(noun, "NOUN")[0] != noun


def company(token, kind):
    """Returns the words that tell a token's sense: for a transitive verb, not who does it."""
    near = list(token.children)
    if kind == "verbs-with-object":
        near = [child for child in near if child.dep_ != "nsubj"]
        near += [token.head] * (token.dep_ in ("acl", "relcl"))
    elif not kind.startswith("verbs"):
        near.append(token.head)
        if token.dep_ in ("acomp", "attr") or kind == "adverbs":
            near += [child for child in token.head.children if child.dep_ in SUBJECTS]
    near += [far for word in near if word.head == token and word != token for far in governed(word)]
    marks = {"NUMBER" for word in near if word.like_num}
    marks |= {"NAME" for word in near if word.pos_ == "PROPN"}
    marks |= {"COMPARATIVE" for word in near if word.tag_ in ("JJR", "RBR")}
    return marks | {form for word in near for form in (word.lower_, word.lemma_.lower())}


def governed(word):
    """Returns a preposition's object, or the word that opens a clause or an infinitive."""
    return [c for c in word.children if c.dep_ in ("pobj", "mark") or c.tag_ in ("TO", "WRB", "WP")]


def frames(verb, inside):
    """Names the lists that suit what this verb governs, apart from the words of its idiom."""
    children = {child.dep_: child for child in verb.children if child.i not in inside}
    complement = children.get("xcomp")
    if verb.dep_ in ("aux", "auxpass", "amod", "compound") or "dative" in children:
        return []
    if verb.doc[inside[-1]].dep_ == "prep" and "dobj" not in children:
        has_gerund = any(child.tag_ == "VBG" for child in verb.doc[inside[-1]].children)
        return ["verbs-with-ing" if has_gerund else "verbs-with-object"]
    if "dobj" in children or (is_passive(verb) and verb.tag_ == "VBN"):
        return ["verbs-with-object"]
    if complement is not None:
        return ["verbs-with-ing" if complement.tag_ == "VBG" else "verbs-with-to"]
    if "ccomp" in children:
        is_clause = children["ccomp"].i > verb.i and children["ccomp"].tag_ not in ("VBG", "JJ")
        return ["verbs-with-clause"] * is_clause
    if {"acomp", "oprd", "attr"} & children.keys():
        return ["verbs-with-adjective"]
    return ["verbs-alone"] * ("prt" not in children)


def is_passive(verb):
    return any(c.dep_ == "auxpass" for c in verb.children) or (verb.dep_, verb.tag_) == ("acl", "VBN")


def conjugate(lemma, verb):
    """Gives a lemma this verb's tense and person. Returns None where "do" would have to change."""
    if lemma == verb.lemma_:
        return verb.lower_
    helped = any(c.lemma_ == "do" and c.dep_ == "aux" for c in verb.children)
    negated = any(c.dep_ == "neg" for c in verb.children)
    if lemma in ("would", "could"):
        is_root = verb.dep_ == "ROOT" and verb.tag_ in ("VBP", "VBZ")
        return lemma if is_root and not helped and not negated else None
    if lemma != "be":
        before = verb.doc[max(0, verb.i - 1)]
        stays = verb.lemma_ == "be" and (negated or before.pos_ not in ("NOUN", "PROPN", "PRON", "AUX"))
        return None if stays else inflect(lemma, verb.tag_)
    subject = next((c for c in verb.children if c.dep_ in SUBJECTS), None)
    if helped or negated or subject is None or verb.tag_ == "VBG":
        return None
    plural = subject.tag_ in ("NNS", "NNPS") or subject.lower_ in ("you", "we", "they")
    forms = {"VB": "be", "VBN": "been", "VBZ": "is", "VBD": "were" if plural else "was"}
    return forms.get(verb.tag_, "am" if subject.lower_ == "i" else "are")


def verb_phrase(sentence, at, entry, kind):
    verb, new, end = sentence.parse[at], entry.new, at + len(entry.old)
    inside = range(verb.i, sentence.parse[end - 1].i + 1)
    if kind not in frames(verb, inside):
        return None
    if any(c.dep_ == "prt" and c.i not in inside for c in verb.children):
        return None
    if new[-1] in PARTICLES and sentence.tag(end) == "PRP":
        return None
    if is_passive(verb) and len(new) > 1 + (new[-1] in PARTICLES):
        return None
    if kind == "verbs-alone" and sentence.tag(end) in ("IN", "TO") and not entry.wanted:
        if len(new) != len(entry.old):
            return None
    is_stranded = sentence.parse[end - 1].dep_ == "prep" and not sentence.parse[end - 1].n_rights
    if is_stranded or (verb.tag_ == "VBG" and new[0] in STATES and verb.dep_ != "pcomp"):
        return None
    first = conjugate(new[0], verb)
    return first and [first, *new[1:]]


def noun_phrase(token, entry):
    new = entry.new
    at = next((i - 1 for i, word in enumerate(new) if word in ("of", "to")), len(new) - 1)
    is_part = token.dep_ == "compound" or any(c.dep_ == "compound" for c in token.children)
    if len(new) > len(entry.old) and is_part:
        return None
    if token.lower_ != entry.old[-1]:
        return token.tag_ == "NNS" and [*new[:at], inflect(new[at], "NNS"), *new[at + 1 :]]
    if is_plural(new[at].lower()) != (token.tag_ == "NNS") and "and" not in new:
        counted = any(c.lower_ in SINGULAR or c.tag_ == "CD" for c in token.children)
        if counted or token.dep_ not in ("dobj", "pobj"):
            return None
    return new


def modifier(token, entry, usage):
    new = entry.new
    if any(child.dep_ == "det" for child in token.children):
        return None
    degrees = [c.lower_ for c in token.children if c.lower_ in DEGREES]
    if degrees and (len(new) > 1 or not any(usage.modifies(d, new[0]) for d in ("very", "so"))):
        return None
    if token.tag_.startswith("JJ") and len(new) > 1 and new[0] not in ("very", "most"):
        is_quantity = entry.old[0] in ("many", "several", "numerous")
        if token.n_rights or (token.dep_ == "amod") != is_quantity:
            return None
    is_inside = token.tag_ == "RB" and 0 < token.i < token.head.i and token.head.pos_ in ("VERB", "AUX")
    if is_inside and len(new) > 1 and new[0] not in ("hardly", "most"):
        return None
    if token.lower_ == entry.old[0]:
        return new
    if token.tag_ not in ("JJR", "JJS") or len(new) > 1 or not entry.mutual:
        return None
    short = getAllInflections(new[0]).get(token.tag_)
    if short:
        return usage.is_common(short[0]) and [short[0]]
    return ["more" if token.tag_ == "JJR" else "most", new[0]]


def kinds(token):
    if token.tag_.startswith("VB"):
        lists = ("alone", "with-object", "with-to", "with-ing", "with-clause", "with-adjective")
        return [f"verbs-{name}" for name in lists] + ["adjectives"] * (token.dep_ in ("acomp", "amod"))
    return [] if token.pos_ == "PROPN" else [KINDS[tag] for tag in KINDS if tag in token.tag_]


def matches(sentence, at, kind):
    """Yields the entries whose phrase stands at a word, in their company, with where it starts."""
    token = sentence.parse[at]
    heads = [token.lemma_] + [token.lower_] * (not kind.startswith("verbs"))
    beside = {sentence.key(at - 1), sentence.key(at + 1)}
    for head in dict.fromkeys(heads):
        near = company(token, kind) if head in entries(kind) else None
        for entry in entries(kind).get(head, ()):
            start = at + 1 - len(entry.old) if kind == "nouns" else at
            seen = sentence.keys[start:at] + [head] + sentence.keys[at + 1 : start + len(entry.old)]
            if start >= 0 and tuple(seen) == entry.old and entry.barred.isdisjoint(near | beside):
                if near & entry.wanted or not entry.wanted:
                    yield entry, start


def naturalness(entry):
    """People seldom reach for a word that is both rare and far rarer than the one they had."""
    is_stilted = ease(entry.new) < min(EVERYDAY, ease(entry.old) - 1)
    return 0.6 if is_stilted else 1


def rewrites(sentence, usage):
    for at, token in enumerate(sentence.parse):
        for kind in kinds(token) if sentence.words[at] == token.lower_ else ():
            for entry, start in matches(sentence, at, kind):
                if kind.startswith("verbs"):
                    words = verb_phrase(sentence, at, entry, kind)
                elif kind == "nouns":
                    words = noun_phrase(token, entry)
                else:
                    words = modifier(token, entry, usage)
                end = start + len(entry.old)
                around = sentence.keys[max(0, start - 2) : start] + sentence.keys[end : end + 1]
                if not words or words[-1] in around or words[0] == sentence.key(start - 1):
                    continue
                lemma = entry.new[0] if len(entry.new) == 1 else None
                vouched = entry.wanted if token.dep_ != "compound" else ()
                if len(entry.old) > 1 or usage.allows(token, lemma, vouched):
                    rule = f"{kind}: {' '.join(entry.old)} > {' '.join(entry.new)}"
                    yield Rewrite(rule, ((start, end, tuple(words)),), weight=naturalness(entry))
