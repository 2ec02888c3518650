"""Rewrites that simplify: asides go, and one sentence becomes two."""

from sentence import SUBJECTS, Rewrite

LONGEST = 20
NEGATIONS = set("not no never none nothing neither nor without unless except only".split())
SIGNPOSTS = set(
    """however additionally moreover furthermore nevertheless nonetheless indeed thus therefore
    consequently meanwhile similarly accordingly subsequently eventually ultimately also""".split()
)
FILLERS = SIGNPOSTS | set(
    """very quite rather particularly especially highly extremely actually essentially basically
    currently presently officially formally originally initially widely commonly primarily mainly
    respectively simply entirely completely totally fully directly successfully greatly heavily
    significantly notably specifically naturally truly really already itself then""".split()
)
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
        if end == sentence.end:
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


def splits(sentence, root):
    """Ends a sentence where a second main clause, or a closing "which", begins."""
    for at in range(5, sentence.end - 4):
        key, after = sentence.key(at), sentence.parse[at + 1]
        if key == ";" and sentence.in_subject(at + 1) and sentence.keys.count(";") == 1:
            yield Rewrite("split", ((at, at + 1, (".",)),))
        elif key == "," and after.dep_ == "cc" and after.head == root and sentence.in_subject(at + 2):
            if after.lower_ in ("and", "but"):
                yield Rewrite("split", ((at, at + 1 + (after.lower_ == "and"), (".",)),))
        elif key == "," and after.lower_ == "which" and after.dep_ in SUBJECTS:
            clause = after.head
            if clause.dep_ == "relcl" and sentence.span(clause)[1] == sentence.end:
                pronoun = "they" if clause.head.tag_ == "NNS" else "it"
                yield Rewrite("split", ((at, at + 2, (".", pronoun)),))


def rewrites(sentence):
    roots = [token for token in sentence.parse[0].doc if token.dep_ == "ROOT"]
    if len(roots) == 1 and sentence.key(sentence.end) == ".":
        yield from splits(sentence, roots[0])
        for at, token in enumerate(sentence.parse):
            yield from asides(sentence, token)
            yield from fillers(sentence, at)
            yield from brackets(sentence, at)
