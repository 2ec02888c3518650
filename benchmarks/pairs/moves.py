"""Rewrites that put a few words in another order, or frame a statement anew."""

from sentence import SUBJECTS
from synonyms import classes
from text import Rewrite

MEASURES = set(
    """number kind sort type lot rest part end top bottom middle side front back group couple piece
    majority amount use day time way city town state cup glass bottle pair set beginning""".split()
)
OWNERS = set("the my your his her our their this that".split())
ONLY_BEFORE_NOUNS = set(
    """main former only other same own little few many much last next first second whole such more
    great good long big old real new lot""".split()
)
OPENERS = set("sometimes usually finally suddenly actually recently eventually normally".split())
STANCES = set(
    """really only hardly barely scarcely nearly usually certainly actually probably definitely simply
    merely obviously apparently possibly surely early rarely generally totally absolutely""".split()
)
SETTINGS = set("in at on during without after before since".split())
WANTING = set("need want like love hate require prefer".split())
SEEKING = set("need want find buy book rent like prefer choose".split())
ASIDES = set("think believe guess hope suppose hear say".split())


def reordered(rule, sentence, start, end, parts):
    """Each part is a place in the sentence, or a word to write."""
    words = tuple(sentence.words[part] if isinstance(part, int) else part for part in parts)
    return Rewrite(rule, ((start, end, words),))


def coordination(sentence, at):
    """Turns "tea and coffee" into "coffee and tea". Verbs stay, since their order tells a story."""
    first = sentence.parse[at].head
    others = [child for child in first.children if child.dep_ == "conj"]
    if len(others) != 1 or first.dep_ == "conj" or "respectively" in sentence.keys:
        return
    second = others[0]
    start, end = sentence.span(first)[0], sentence.span(second)[1]
    if first.pos_ not in ("NOUN", "ADJ") or second.tag_ != first.tag_ or second.n_rights:
        return
    if sentence.places.get(first.i) != at - 1 or sentence.tag(end).startswith("NN"):
        return
    if end == at + 2 and all(child.lower_ in OWNERS for child in first.lefts):
        yield reordered("coordination", sentence, at - 1, end, (at + 1, at, at - 1))
    elif end - start <= 7 and all(sentence.tag(p) in ("DT", "PRP$") for p in (start, at + 1)):
        yield reordered("coordination", sentence, start, end, (*range(at + 1, end), at, *range(start, at)))


def of_phrase(sentence, at):
    """Turns "the name of the street" into "the street's name"."""
    owner = next((child for child in sentence.parse[at].children if child.dep_ == "pobj"), None)
    if owner is None or owner.n_rights or sentence.key(at - 2) != "the":
        return
    start, end = sentence.span(owner)
    named = owner.tag_ == "NNP" and end - start == 1
    known = owner.tag_ == "NN" and end - start == 2 and sentence.key(start) in OWNERS
    plain = sentence.tag(at - 1) in ("NN", "NNS") and sentence.key(at - 1) not in MEASURES and sentence.key(at - 1).isalpha()
    if (named or known) and plain and start == at + 1 and "'" not in sentence.key(end - 1):
        parts = (*range(start, end - 1), sentence.words[end - 1] + "'s", at - 1)
        yield reordered("of to 's", sentence, at - 2, end, parts)


def possessive(sentence, at):
    """Turns "the street's name" into "the name of the street"."""
    owner = sentence.parse[at]
    thing = sentence.places.get(owner.head.i)
    if owner.pos_ == "NOUN" and sentence.key(at - 1) in OWNERS and thing in (at + 1, at + 2):
        if not owner.head.n_rights and owner.lemma_ not in classes()["PERSON"]:
            parts = ("the", *range(at + 1, thing + 1), "of", at - 1, sentence.words[at][:-2])
            yield reordered("'s to of", sentence, at - 1, thing + 1, parts)


def adjective(sentence, at):
    """Turns a closing "a cheap room" into "a room that is cheap"."""
    noun = sentence.parse[at].head
    if sentence.key(at - 1) in ("a", "an") and at + 2 == sentence.end and noun.tag_ == "NN":
        if noun.dep_ == "dobj" and noun.head.lemma_ in SEEKING and sentence.key(at) not in ONLY_BEFORE_NOUNS:
            be = "was" if noun.sent.root.tag_ == "VBD" else "is"
            yield reordered("relative", sentence, at, at + 2, (at + 1, "that", be, at))


def adverb(sentence, at):
    """Moves an adverb to the front, or between the verb's front and the end of the sentence."""
    verb = sentence.parse[at].head
    place, end = sentence.places.get(verb.i), sentence.end
    if place is None or sentence.parse[at].n_lefts or any(c.dep_ == "neg" for c in verb.children):
        return
    if sentence.key(at) == "now" and place == at + 1 and sentence.is_one_clause(0) and end - at <= 5:
        yield reordered("adverb last", sentence, at, end, (*range(place, end), at))
    if sentence.key(at) in OPENERS and 0 < at <= 2 and sentence.in_subject(0) and sentence.key(end) == ".":
        yield reordered("adverb first", sentence, 0, at + 1, (at, ",", *range(at)))
    if sentence.key(at) == "only" and place == at + 1 and sentence.tag(at + 2) == "CD":
        yield reordered("only after the verb", sentence, at, at + 2, (place, at))
    if sentence.key(at) in STANCES or not (sentence.key(at).endswith("ly") or sentence.key(at) == "already"):
        return
    if verb.pos_ == "VERB" and not any(c.dep_ in ("ccomp", "xcomp", "conj") for c in verb.children):
        if place == at + 1 and end - at <= 5:
            yield reordered("adverb last", sentence, at, end, (*range(place, end), at))
        elif at == end - 1 and 0 < place < at and end - place <= 5 and sentence.is_one_clause(0):
            yield reordered("adverb before the verb", sentence, place, end, (at, *range(place, at)))


def frames(sentence, root):
    """Fronts a setting or a reported clause, or makes a cleft or a "there is"."""
    children = {child.dep_: child for child in root.children}
    subject = next((children[dep] for dep in SUBJECTS if dep in children), None)
    verb = sentence.places.get(root.i)
    if subject is None or verb is None or "neg" in children or "conj" in children:
        return
    start, end = sentence.span(subject)
    if start or sentence.key(sentence.end) != "." or not sentence.is_one_clause(0):
        return
    if "prep" in children and children["prep"].lower_ in SETTINGS and {"dobj", "attr"} & children.keys():
        at, last = sentence.span(children["prep"])
        if last == sentence.end and at > verb + 1:
            yield Rewrite("setting first", ((at, at, ()),), swap_at=at)
    if root.lemma_ in ASIDES and "ccomp" in children and verb == end and sentence.in_subject(verb + 1):
        is_aside = subject.lower_ == "i" and root.tag_ == "VBP"
        if is_aside and sentence.key(verb + 1) != "that" and not sentence.tag(verb + 1).startswith("W"):
            aside = (0, verb + 1, tuple(sentence.words[: verb + 1]))
            yield Rewrite("aside last", (aside,), swap_at=verb + 1, weight=0.5)
    if root.lemma_ in WANTING and verb == end and "dobj" in children:
        if sentence.span(children["dobj"]) == (verb + 1, sentence.end) and children["dobj"].pos_ == "NOUN":
            be = "was" if root.tag_ == "VBD" else "is"
            yield Rewrite("cleft", ((0, 0, ("what",)), (verb + 1, verb + 1, (be,))), weight=0.5)
    if sentence.key(0) in ("a", "an", "two", "three", "some", "several") and sentence.key(end) in ("is", "are"):
        if sentence.tag(end + 1) in ("VBG", "IN"):
            yield Rewrite("there is", ((0, 0, ("there", sentence.key(end))), (end, end + 1, ())), weight=0.7)


def rewrites(sentence):
    for at, token in enumerate(sentence.parse):
        if token.dep_ == "cc" and sentence.key(at) in ("and", "or"):
            yield from coordination(sentence, at)
        elif token.dep_ == "prep" and sentence.key(at) == "of":
            yield from of_phrase(sentence, at)
        elif token.dep_ == "poss" and sentence.key(at).endswith("'s"):
            yield from possessive(sentence, at)
        elif token.dep_ == "amod" and token.tag_ == "JJ":
            yield from adjective(sentence, at)
        elif token.dep_ == "advmod" and token.tag_ == "RB":
            yield from adverb(sentence, at)
        elif token.dep_ == "ROOT" and len(list(token.doc.sents)) == 1:
            yield from frames(sentence, token)
