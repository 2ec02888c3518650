"""Rewrites from lists/phrases.txt and plain.txt: fixed wordings, in the contexts where they hold."""

from collections import defaultdict
from functools import cache

from sentence import groups
from synonyms import LISTS, classes
from text import CLOSING, Rewrite

AUXILIARIES = set(
    """am is are was were do does did have has had can could will would shall should may might must
    isn't aren't wasn't weren't don't doesn't didn't haven't hasn't can't couldn't won't wouldn't
    shouldn't""".split()
)
PRONOUNS = {"i", "you", "he", "she", "it", "we", "they", "that", "there"}
ERRANDS = set(
    """tell give help show find get send book check make bring call cancel change close open add set
    play put remind reserve order explain look search list lend pass pay stop turn update transfer
    recommend suggest confirm provide remove repeat schedule start switch write buy fix let locate
    move try wait lock unlock delete reset create describe translate increase lower raise""".split()
)
DEFINITE = {"the", "my", "your", "our", "his", "her", "their"}
POINTERS = {"this", "that", "these", "those"}
NEEDS_POINTER = """one way kind sort type point case reason thing side end world country area place
    part age stage rate respect regard sense manner date season semester term stuff people""".split()


@cache
def entries(name):
    by_first = defaultdict(list)
    for line in (LISTS / f"{name}.txt").read_text().splitlines():
        if line.count("|") == 2 and not line.startswith("#"):
            left, middle, right = line.split("|")
            for old, new, mutual in groups(middle):
                first = old.split()[0] if old else ""
                if not (mutual and name == "plain"):
                    by_first[first].append((left.split(), old, new, right.split()))
    return by_first


def is_command(sentence, at):
    verb = sentence.parse[at]
    bare = verb.tag_ == "VB" and not any(c.dep_ in ("nsubj", "aux") for c in verb.children)
    orders = verb.lower_ in ERRANDS or any(c.dep_ == "dobj" for c in verb.children)
    return bare and orders and verb.lower_ not in ("let", "thank", "have", "excuse", "see", "do")


def is_thing(sentence, at):
    tags = [sentence.tag(place) for place in range(at, sentence.end)]
    plain = all(tag.startswith(("NN", "JJ", "DT", "PRP$", "IN", "CD", "POS", "CC")) for tag in tags)
    return sentence.key(at) in DEFINITE and plain and tags[-1].startswith(("NN", "CD"))


def is_pointed_at(sentence, at):
    """Tells whether "this" or "that" before a place picks out one thing, with no contrast."""
    pointer = sentence.parse[at - 1]
    noun = pointer.head
    is_alone = sum(key in POINTERS for key in sentence.keys) == 1
    is_plain = noun.pos_ == "NOUN" and noun.lemma_ not in NEEDS_POINTER + classes()["TIME"]
    return pointer.dep_ == "det" and is_alone and is_plain


def ends_comparison(sentence, at):
    """Tells whether "than me" closes a sentence whose verb is "is" or "are"."""
    root = sentence.parse[0].sent.root
    return at == sentence.end and root.lemma_ == "be" and root.tag_ in ("VBZ", "VBP")


def is_rate(sentence, at):
    """Tells whether "a day" before a place follows a count, as in "twice a day"."""
    counted = sentence.key(at - 3) in ("once", "twice", "times") or sentence.tag(at - 4) == "CD"
    return counted and sentence.tag(at - 3).startswith(("NNS", "RB")) and sentence.key(at) != "ago"


CLASSES = {
    "^": lambda s, at: at < 0 or s.key(at) in CLOSING or (s.key(at) == "," and at < 2),
    "END": lambda s, at: at >= s.end or s.key(at) in CLOSING,
    "SUBJECT": lambda s, at: s.in_subject(at),
    "NP": lambda s, at: s.tag(at).startswith(("DT", "PRP$", "NN", "JJ", "CD")),
    "WH": lambda s, at: s.tag(at).startswith("W"),
    "AUX": lambda s, at: s.key(at) in AUXILIARIES,
    "ERRAND": lambda s, at: s.key(at) in ERRANDS,
    "COMMAND": lambda s, at: is_command(s, at) and s.keys[-1] != "?" and "please" not in s.keys,
    "THING": is_thing,
    "POINTED": is_pointed_at,
    "COMPARED": ends_comparison,
    "PER": is_rate,
}


def holds(sentence, at, conditions):
    """Each condition lists words, tags or classes, of which one must fit; or none, after "!"."""

    def fits(name):
        if name in CLASSES:
            return CLASSES[name](sentence, at)
        return name in (sentence.key(at), sentence.tag(at))

    return all(any(map(fits, c.lstrip("!").split("/"))) != c.startswith("!") for c in conditions)


def is_misread(sentence, at, old):
    """Tells whether a rule's subject is inverted here, as in "do I need to", or is no subject."""
    if old.split("'")[0].split(" ")[0] in PRONOUNS - {"that", "there"}:
        return sentence.key(at - 1) in AUXILIARIES or not sentence.in_subject(at)
    is_verb = sentence.tag(at).startswith(("VB", "MD"))
    return is_verb and sentence.key(at - 1) in PRONOUNS and sentence.key(at - 2) in AUXILIARIES


def patches(sentence, at, end, new):
    before, rest, after = (tuple(part.split()) for part in new.partition("…"))
    made = [(at, end, before)] if before or end > at else []
    if rest:
        if not sentence.is_one_clause(end):
            return []
        if after != (sentence.keys[-1],):
            made.append((sentence.end, sentence.end + 1, after))
    return made


def rewrites(sentence, name="phrases"):
    for at in range(sentence.end):
        for left, old, new, right in entries(name)[sentence.keys[at]] + entries(name)[""]:
            end = at + len(old.split())
            if (
                sentence.keys[at:end] == old.split()
                and holds(sentence, at - 1, left)
                and holds(sentence, end, right)
                and not is_misread(sentence, at, old)
                and new.split()[-1] != sentence.key(end)
            ):
                made = patches(sentence, at, end, new)
                if made:
                    is_slight = ("'" in old + new and len(new.split()) < 3) or new == "the"
                    yield Rewrite(f"{name}: {old} > {new}", tuple(made), weight=1 - 0.3 * is_slight)
