"""Rewrites that make two sentences of one."""

from sentence import SUBJECTS
from synonyms import classes
from text import Rewrite
from trims import NEGATIONS

LEAST_FIRST, LEAST_SECOND = 5, 4
FINITE = ("VBD", "VBZ", "VBP", "MD")

# What opens the second sentence, for the word that joined the two.
JOINTS = {
    "and": (),
    "but": ("but",),
    "yet": ("but",),
    "so": ("so",),
    "while": (),
    "whereas": (),
    "although": ("but",),
    "though": ("but",),
    "because": ("this", "is", "because"),
}


def split(rule, start, end, *words):
    return Rewrite(f"split: {rule}", ((start, end, (".", *words)),))


def subject_of(verb):
    return next((child for child in verb.children if child.dep_ in SUBJECTS), None)


def is_finite(verb):
    helpers = [child for child in verb.lefts if child.dep_ in ("aux", "auxpass")]
    return (helpers or [verb])[0].tag_ in FINITE


def pronoun(noun):
    """Returns what stands for a noun, or None where it may be a person whose sex is unknown."""
    if noun.tag_ == "PRP":
        return noun.lower_
    if noun.tag_ in ("NNS", "NNPS") or noun.conjuncts:
        return "they"
    opening = noun.left_edge.lower_
    is_person = noun.lemma_.lower() in classes()["PERSON"] or noun.lower_.endswith(("er", "or", "ist", "man", "ian"))
    is_thing = noun.tag_ in ("NN", "NNP") and opening in ("the", "this", "a", "an", "its")
    return "it" if is_thing and not is_person else None


def clauses(sentence, root, verb, start):
    """Splits before a closing clause that has its own subject."""
    if verb.dep_ == "conj":
        joint = start - 1
    else:
        joint, start = start, start + 1
    word, has_comma = sentence.key(joint), sentence.key(joint - 1) == ","
    if word not in JOINTS or (word in ("while", "so", "yet") and not has_comma):
        return
    is_reason = word == "because"
    if is_reason and (NEGATIONS & set(sentence.keys[:joint]) or any(c.dep_ == "ccomp" for c in root.children)):
        return
    if sentence.key(start) != "that" and (sentence.in_subject(start) or sentence.parse[start].dep_ == "prep"):
        yield split(word, joint - has_comma, start, *JOINTS[word])


def predicates(sentence, root, start):
    """Turns "She sang and played" into "She sang. She played"."""
    word, subject = sentence.key(start - 1), subject_of(root)
    stands_for = pronoun(subject)
    is_verb = sentence.tag(start) in FINITE or (sentence.tag(start) == "RB" and sentence.tag(start + 1) in FINITE)
    shares_helper = any(c.dep_ in ("aux", "auxpass") for c in root.children) and sentence.key(start) not in (
        "is are was were has have had can will".split()
    )
    if word in ("and", "but") and stands_for and is_verb and not shares_helper:
        joint = start - 1 - (sentence.key(start - 2) == ",")
        yield split(f"{word} {stands_for}", joint, start, *JOINTS[word], stands_for)


def second_verbs(sentence, root):
    if sum(child.dep_ == "conj" for child in root.children) > 1:
        return
    for verb in root.rights:
        start, end = sentence.span(verb)
        if verb.pos_ not in ("VERB", "AUX") or not is_finite(verb) or end < sentence.end:
            continue
        if start <= LEAST_FIRST or end - start < LEAST_SECOND:
            continue
        if verb.dep_ in ("conj", "advcl") and subject_of(verb):
            yield from clauses(sentence, root, verb, start)
        elif verb.dep_ == "conj" and not verb.conjuncts[1:]:
            yield from predicates(sentence, root, start)


def closing_parts(sentence, root, at):
    """Gives a closing "which", "where" or "including" a sentence of its own."""
    after = sentence.parse[at + 1]
    if after.lower_ == "including":
        if sentence.span(after)[1] == sentence.end and sentence.tag(at - 1) == "NNS":
            yield split("including", at, at + 2, "these", "included" if root.tag_ == "VBD" else "include")
    elif after.head.dep_ == "relcl" and sentence.span(after.head)[1] == sentence.end:
        noun = after.head.head
        is_plural = noun.tag_ in ("NNS", "NNPS") and sentence.tag(at + 2) != "VBZ" and sentence.key(at + 2) != "was"
        if after.lower_ == "which" and after.dep_ in SUBJECTS:
            yield split("which", at, at + 2, "they" if is_plural or sentence.tag(at + 2) == "VBP" else "it")
        elif after.lower_ == "who" and after.dep_ in SUBJECTS and is_plural:
            yield split("who", at, at + 2, "they")
        elif after.lower_ == "where" and sentence.in_subject(at + 2):
            yield split("where", at, at + 2, "there", ",")


def rewrites(sentence):
    roots = [token for token in sentence.parse[0].doc if token.dep_ == "ROOT"]
    if len(roots) > 1 or sentence.key(sentence.end) != "." or not subject_of(roots[0]):
        return
    if '"' not in sentence.keys:
        yield from second_verbs(sentence, roots[0])
    for at in range(LEAST_FIRST, sentence.end - LEAST_SECOND):
        if sentence.keys[:at].count("(") > sentence.keys[:at].count(")"):
            continue
        if sentence.key(at) == ";" and sentence.in_subject(at + 1) and sentence.keys.count(";") == 1:
            yield split("semicolon", at, at + 1)
        elif sentence.key(at) == "," and sentence.parse[at].i > roots[0].i:
            yield from closing_parts(sentence, roots[0], at)
