"""Rewrites that simplify by leaving out what only adds detail."""

from sentence import SUBJECTS
from text import Rewrite

LONGEST, LEAST_LEFT = 20, 6
NEGATIONS = set("not no never none nothing neither nor without unless except only".split())
SIGNPOSTS = set(
    """however additionally moreover furthermore nevertheless nonetheless indeed thus therefore
    consequently meanwhile similarly accordingly subsequently eventually ultimately also""".split()
)
FILLERS = SIGNPOSTS | set(
    """very quite rather particularly especially highly extremely actually essentially basically
    currently presently officially formally widely commonly
    respectively simply entirely completely totally fully directly successfully greatly heavily
    significantly notably specifically naturally truly really already itself then closely strongly
    deeply newly immediately quickly rapidly easily clearly traditionally
    historically exactly precisely extensively prominently famously subsequently
    publicly personally continuously gradually""".split()
)
ORNAMENTS = set(
    """various entire overall actual so-called famous well-known notable
    prominent renowned extensive considerable distinct distinctive individual respective own
    successful influential acclaimed legendary prestigious noted
    significant unique subsequent present-day modern-day""".split()
)
OPENINGS = set(
    """in addition/in fact/for example/for instance/as a result/in particular/in contrast/by contrast/
    on the other hand/as such/in turn/of course/in other words/in the end/at the same time""".replace("\n    ", "").split("/")
)
CONDITIONS = set("according assuming depending given provided supposing excluding based compared".split())
EXAMPLES = {"including", "such", "with", "particularly", "especially", "notably", "like"}


def cut(rule, sentence, start, end, weight=1):
    gone = sentence.keys[start:end]
    is_whole = gone.count("(") == gone.count(")") and gone.count('"') % 2 == 0
    is_minor = 0 < end - start <= min(LONGEST, sentence.end - 4)
    if is_whole and is_minor and not any(key in NEGATIONS or key.endswith("n't") for key in gone):
        yield Rewrite(rule, ((start, end, ()),), weight=weight)


def is_aside(sentence, token, start):
    opening = sentence.key(start)
    if token.dep_ == "relcl":
        return opening in ("which", "who", "whose", "where", "in", "of")
    if token.dep_ in ("acl", "advcl"):
        return token.tag_ in ("VBG", "VBN") and not any(c.dep_ in SUBJECTS for c in token.children)
    if token.dep_ == "appos":
        return opening in ("a", "an", "the", "one", "also", "or")
    return token.dep_ == "prep" and opening in EXAMPLES


def asides(sentence, token):
    """Drops what stands between commas, or after the last, and only adds detail."""
    start, end = sentence.span(token)
    start += sentence.key(start) == ","
    end -= sentence.key(end - 1) == ","
    if sentence.key(start - 1) == "," and token.i > token.head.i and is_aside(sentence, token, start):
        if end == sentence.end and start > LEAST_LEFT:
            yield from cut("closing aside", sentence, start - 1, end, 0.8)
        elif sentence.key(end) == "," and sentence.in_subject(start):
            yield from cut("aside", sentence, start - 1, end + 1)


def fillers(sentence, at):
    token = sentence.parse[at]
    if sentence.key(at) not in FILLERS or token.dep_ not in ("advmod", "appos") or token.n_lefts:
        return
    before, after = sentence.key(at - 1), sentence.key(at + 1)
    if at == 0 and after == ",":
        yield from cut("signpost", sentence, 0, 2)
    elif before == after == ",":
        yield from cut("signpost", sentence, at - 1, at + 2)
    elif at and before not in NEGATIONS | {",", "and", "but"} and after not in (",", "than"):
        yield from cut("filler", sentence, at, at + 1)


def brackets(sentence, at):
    if sentence.key(at) == "(" and at and ")" in sentence.keys[at:]:
        yield from cut("brackets", sentence, at, sentence.keys.index(")", at) + 1)


def openings(sentence):
    """Drops a signpost, or a phrase with a participle, that opens the sentence before a comma."""
    end = sentence.keys.index(",") if "," in sentence.keys else 0
    if " ".join(sentence.keys[:end]) in OPENINGS:
        yield from cut("opening", sentence, 0, end + 1)
    elif end and sentence.tag(0) in ("VBG", "VBN") and sentence.in_subject(end + 1):
        if sentence.key(0) not in CONDITIONS and sentence.span(sentence.parse[0]) == (0, end):
            yield from cut("opening participle", sentence, 0, end + 1, 0.8)


def dashes(sentence):
    places = [at for at, key in enumerate(sentence.keys) if key in "—–" and sentence.tag(at - 1) != "CD"]
    if len(places) == 2 and places[1] - places[0] > 2:
        yield from cut("dashes", sentence, places[0], places[1] + 1)


def ornaments(sentence, at):
    """Drops an adjective or an adverb that only colours, and the "both" of "both … and"."""
    token, key = sentence.parse[at], sentence.key(at)
    is_alone = not token.n_lefts + token.n_rights and sentence.key(at + 1) not in (",", "and", "or")
    if not at or not is_alone or sentence.words[at] != key or sentence.key(at - 1) in NEGATIONS | {",", "and"}:
        return
    if token.dep_ == "amod" and key in ORNAMENTS:
        yield from cut("ornament", sentence, at, at + 1)
    elif token.dep_ == "preconj" and key in ("both", "either"):
        yield from cut("both", sentence, at, at + 1)


def relatives(sentence, at):
    """Turns "a book that was written in" into "a book written in"."""
    opens = sentence.key(at) in ("that", "which") and sentence.tag(at - 1) in ("NN", "NNS")
    if opens and sentence.key(at + 1) in ("is", "are", "was", "were") and sentence.tag(at + 2) == "VBN":
        if sentence.tag(at + 3) in ("IN", "TO") and not sentence.parse[at + 2].conjuncts:
            yield from cut("relative", sentence, at, at + 2)


def rewrites(sentence):
    roots = [token for token in sentence.parse[0].doc if token.dep_ == "ROOT"]
    if len(roots) == 1 and sentence.key(sentence.end) == ".":
        yield from openings(sentence)
        yield from dashes(sentence)
        for at, token in enumerate(sentence.parse):
            yield from asides(sentence, token)
            for rule in (fillers, brackets, ornaments, relatives):
                yield from rule(sentence, at)
