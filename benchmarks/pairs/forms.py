"""Rewrites that give a verb another form, or make a compound of a phrase and back."""

from moves import OWNERS, reordered
from sentence import SUBJECTS
from synonyms import classes, inflect
from text import Rewrite

GET = {"was": "got", "were": "got", "be": "get", "being": "getting"}
HAVE = {"has": "", "have": "", "i've": "i", "we've": "we", "you've": "you", "they've": "they"}

# Beside one of these, the perfect and the past say different things.
SPANS = set("since for ever never yet before far lately always times now if when once".split())


def is_stated(sentence, verb):
    """Tells whether a verb follows its subject, with no negation."""
    subject = next((c for c in verb.children if c.dep_ in SUBJECTS), None)
    helpers = [c for c in verb.children if c.dep_ in ("aux", "auxpass")]
    negated = any(c.dep_ == "neg" for c in verb.children)
    return subject is not None and not negated and all(subject.i < c.i for c in (verb, *helpers))


def passive(sentence, at):
    """Turns "was fired" into "got fired", and back."""
    verb, before = sentence.parse[at], sentence.key(at - 1)
    if verb.lemma_ not in classes()["BEFALL"] or verb.tag_ != "VBN":
        return
    subject = next((c for c in verb.children if c.dep_ in SUBJECTS), None)
    if before in ("be", "being") or (before in GET and is_stated(sentence, verb)):
        yield Rewrite("get for be", ((at - 1, at, (GET[before],)),))
    elif before == "got" and subject is not None and is_stated(sentence, verb):
        plural = subject.tag_ == "NNS" or subject.conjuncts or subject.lower_ in ("you", "we", "they")
        if sentence.in_subject(at - 2) and "'" not in sentence.key(at - 2):
            yield Rewrite("be for get", ((at - 1, at, ("were" if plural else "was",)),))
    elif before == "getting":
        yield Rewrite("be for get", ((at - 1, at, ("being",)),))


def aspect(sentence, at):
    """Turns "has expired" into "expired", and "I lost it" into "I have lost it"."""
    verb, before = sentence.parse[at], sentence.key(at - 1)
    if SPANS & set(sentence.keys) or not is_stated(sentence, verb):
        return
    if any(c.dep_ == "conj" or c.tag_ == "MD" for c in verb.children) or verb.dep_ not in ("ROOT", "ccomp"):
        return
    if verb.tag_ == "VBN" and before in HAVE and verb.lemma_ in classes()["RESULT"]:
        words = (*HAVE[before].split(), inflect(verb.lemma_, "VBD"))
        yield Rewrite(f"past: {before} > {verb.lemma_}", ((at - 1, at + 1, words),))
    elif verb.tag_ == "VBN" and before == "been" and sentence.key(at - 2) in ("has", "have", "i've"):
        is_plural = sentence.key(at - 2) == "have" and sentence.key(at - 3) != "i"
        words = (*HAVE[sentence.key(at - 2)].split(), "were" if is_plural else "was")
        if verb.lemma_ in classes()["BEFALL"] + classes()["RESULT"]:
            yield Rewrite("past passive", ((at - 2, at, words),))
    elif verb.tag_ == "VBD" and before in ("i", "we") and verb.lemma_ in classes()["RESULT"]:
        is_dated = any(c.dep_ in ("npadvmod", "advmod", "advcl", "prep") for c in verb.children)
        if verb.dep_ == "ROOT" and not is_dated and sentence.end <= 8:
            words = ("have", inflect(verb.lemma_, "VBN"))
            yield Rewrite(f"perfect: {before} > {verb.lemma_}", ((at, at + 1, words),), weight=0.7)


def also(sentence, root):
    """Turns "I sing, too" into "I also sing", and back."""
    subject = next((c for c in root.children if c.dep_ in SUBJECTS), None)
    if subject is None or not is_stated(sentence, root) or sentence.key(sentence.end) != ".":
        return
    start, place = sentence.span(subject)
    helped = sentence.parse[min(place, sentence.end)].pos_ == "AUX"
    place += helped and "'" not in sentence.key(place - 1)
    last = sentence.end - 1
    if start or any(c.dep_ in ("ccomp", "conj", "advcl") for c in root.children):
        return
    if sentence.key(last) == "too" and place < last - 1:
        gone = last - (sentence.key(last - 1) == ",")
        yield Rewrite("also", ((place, place, ("also",)), (gone, last + 1, ())))
    elif sentence.key(place) == "also" and sentence.is_one_clause(0):
        for words in (("too",), ("as", "well")):
            yield Rewrite("too", ((place, place + 1, ()), (last + 1, last + 1, words)))


def compound(sentence, at):
    """Turns "a history teacher" into "a teacher of history", "a soup recipe" into "…for soup"."""
    first, head = sentence.parse[at], sentence.parse[at].head
    if first.tag_ != "NN" or first.n_lefts or head.i != first.i + 1 or head.n_rights:
        return
    if head.pos_ != "NOUN" or head.dep_ == "compound" or sentence.tag(at + 2) == "POS":
        return
    owner = sentence.key(at - 1)
    for link in ("of", "for"):
        if head.lemma_ in classes()[link.upper()]:
            if owner in OWNERS and first.lemma_ in classes()["OWNED"]:
                yield reordered("open", sentence, at - 1, at + 2, ("the", at + 1, link, at - 1, at))
            elif owner in ("a", "an", "the") and first.lemma_ in classes()["MASS"]:
                yield reordered("open", sentence, at, at + 2, (at + 1, link, at))


def phrase(sentence, at):
    """Turns "the balance of my account" into "my account balance"."""
    head = sentence.parse[at].head
    noun = next((c for c in sentence.parse[at].children if c.dep_ == "pobj"), None)
    if noun is None or noun.tag_ != "NN" or noun.n_rights or head.i != sentence.parse[at].i - 1:
        return
    if head.lemma_ not in classes()[sentence.key(at).upper()] or head.pos_ != "NOUN":
        return
    start, end = sentence.span(noun)
    if end == at + 2 and noun.lemma_ in classes()["MASS"] and sentence.tag(at - 2) == "DT":
        yield reordered("close", sentence, at - 1, end, (at + 1, at - 1))
    elif end == at + 3 and sentence.key(start) in OWNERS and sentence.key(at - 2) == "the":
        if noun.lemma_ in classes()["OWNED"]:
            yield reordered("close", sentence, at - 2, end, (at + 1, at + 2, at - 1))


def rewrites(sentence):
    for at, token in enumerate(sentence.parse):
        if token.pos_ == "VERB":
            yield from passive(sentence, at)
            yield from aspect(sentence, at)
        elif token.dep_ == "compound":
            yield from compound(sentence, at)
        elif token.dep_ == "prep" and sentence.key(at) in ("of", "for"):
            yield from phrase(sentence, at)
        if token.dep_ == "ROOT" and len(list(token.doc.sents)) == 1:
            yield from also(sentence, token)
