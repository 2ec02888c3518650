"""Rewrites of clauses and questions, read off the parse."""

from phrases import AUXILIARIES
from sentence import SUBJECTS
from synonyms import inflect
from text import Rewrite

SUBORDINATORS = set("if when because after before while although unless since once until".split())
TIMES = set(
    """yesterday today tomorrow tonight now sometimes recently morning afternoon evening night week
    month year weekend summer winter ago monday tuesday wednesday thursday friday saturday sunday
    lately soon o'clock noon midnight sundays saturdays weekends day days spring autumn""".split()
)
WHEN = {"in", "on", "at", "during", "after", "before"}
THIRD_PERSON = set("he she it they him her them his its their".split())
REPORTING = set(
    """think believe know say hope hear guess suppose realize notice feel suggest tell promise
    assume expect remember forget admit seem mean understand claim find show doubt wish""".split()
)
GIVING = set("give send show lend bring hand pass offer sell mail".split())
ASKING = (
    "do you know/can you tell me/could you tell me/i want to know/i'd like to know/tell me".split("/")
)
JOINTS = {"but": ("although", "even though"), "so": ("since", "because", "as")}
MAKING = set("make buy get find book cook build draw bake order reserve fetch".split())
SEPARABLE = set("turn switch put take pick throw give bring write fill clean shut wake send pay".split())
GERUNDS = {"like", "love", "hate", "prefer", "start", "begin", "continue"}


def swaps(sentence, root):
    """Moves a clause or a time from the end to the front, or back."""
    for child in root.children:
        start, end = sentence.span(child)
        clause = child.dep_ == "advcl" and sentence.key(start) in SUBORDINATORS and end - start > 2
        last = sentence.key(end - 1)
        time = child.dep_ in ("npadvmod", "advmod", "prep") and (
            last in TIMES or (sentence.tag(end - 1) == "CD" and (len(last) == 4 or end - start == 2))
        )
        setting = child.dep_ == "prep" and start == 0 and sentence.key(0) in WHEN and end > 2
        if not (clause or setting or time and (child.dep_ != "prep" or sentence.key(start) in WHEN)):
            continue
        body = sentence.keys[: sentence.end]
        if start == 0 and sentence.key(end) == "," and sentence.is_one_clause(end + 1):
            if not (THIRD_PERSON | {"then"}) & set(body[end:]) and "," not in body[:end]:
                yield Rewrite("to the end", ((end, end, ()),), swap_at=end)
        elif start > 2 and end == sentence.end and sentence.is_one_clause(0):
            scoped = any(c.dep_ in ("neg", "ccomp", "xcomp") for c in root.children)
            if not THIRD_PERSON & set(body[start:]) and not scoped and sentence.tag(0) != "CC":
                yield Rewrite("to the front", ((start, start, ()),), swap_at=start)


def conjunctions(sentence, token):
    """Adds or drops a "that" which may be left out, or spells out a shortened relative clause."""
    start, _ = sentence.span(token)
    subjects = [sentence.span(child)[0] for child in token.children if child.dep_ in SUBJECTS]
    is_finite = token.tag_ in ("VBD", "VBP", "VBZ") or any(c.dep_ == "aux" and c.tag_ != "TO" for c in token.children)
    opens = start in subjects and is_finite and not sentence.tag(start).startswith("W")
    if token.dep_ == "ccomp" and token.i > token.head.i and sentence.key(start - 1) != ",":
        if token.head.lemma_ in REPORTING:
            asks = any(sentence.tag(at).startswith("W") for at in range(start))
            if opens and sentence.key(start) != "that" and not asks:
                yield Rewrite("add that", ((start - 1, start, (sentence.words[start - 1], "that")),))
            elif sentence.key(start) == "that" and sentence.tag(start) == "IN" and sentence.in_subject(start + 1):
                yield Rewrite("drop that", ((start, start + 1, ()),))
    elif token.dep_ == "relcl" and sentence.key(start) in ("that", "which") and start + 1 in subjects:
        if sentence.tag(start - 1).startswith("NN") and sentence.tag(start + 1) in ("PRP", "NNP"):
            yield Rewrite("drop a relative that", ((start, start + 1, ()),))
    elif token.dep_ == "relcl" and opens and sentence.tag(start - 1).startswith("NN"):
        if sentence.tag(start) != "PRP":
            return
        yield Rewrite("add a relative that", ((start, start, ("that",)),))


def objects(sentence, verb):
    """Turns "give me it" into "give it to me", and "turn on it" into "turn it on", or back."""
    children = {child.dep_: child for child in verb.children}
    if "dobj" not in children or children["dobj"].i < verb.i or children["dobj"].tag_ == "PRP":
        return
    start, end = sentence.span(children["dobj"])
    other = children.get("dative", children.get("prt"))
    if other is None or other.i not in sentence.places or not 0 < end - start <= 4:
        return
    at = sentence.places[other.i]
    is_thing = sentence.key(start) in ("the", "this", "that", "your", "my", "his", "her")
    if other.tag_ == "PRP" and verb.lemma_ in GIVING and at == start - 1 and is_thing:
        moved = (end, end, ("to", other.lower_))
        yield Rewrite("receiver last", ((at, at + 1, ()), moved))
    elif other.tag_ == "PRP" and verb.lemma_ in MAKING and at == start - 1:
        yield Rewrite("for last", ((at, at + 1, ()), (end, end, ("for", other.lower_))))
    elif at == end and sentence.tag(at + 1) == "PRP" and sentence.places.get(verb.i) == start - 1:
        if verb.lemma_ in {"to": GIVING, "for": MAKING}.get(other.lower_, ()):
            first = (start, start, (sentence.key(at + 1),))
            yield Rewrite("receiver first", (first, (at, at + 2, ())))
    elif other.dep_ == "prt" and at in (start - 1, end) and verb.lemma_ in SEPARABLE and sentence.tag(max(at + 1, end)) != "IN":
        place = end if at < start else start
        yield Rewrite("particle", ((at, at + 1, ()), (place, place, (other.lower_,))))


def is_purpose(sentence, verb, at):
    follows_noun = sentence.tag(at - 2).startswith("NN") and not any(c.dep_ in SUBJECTS for c in verb.children)
    return follows_noun and verb.head.pos_ == "VERB" and verb.head.lemma_ not in ("take", "have", "cost")


def participles(sentence, verb):
    """Turns "likes to swim" into "likes swimming" or back, and spells out "a man sitting"."""
    at = sentence.places.get(verb.i)
    if at is None:
        return
    before = sentence.key(at - 1)
    if verb.dep_ == "xcomp" and verb.head.lemma_ in GERUNDS and verb.head.tag_ != "VBG":
        if before == "to" and not any(c.tag_ == "MD" for c in verb.head.children):
            yield Rewrite("gerund", ((at - 2, at + 1, (sentence.words[at - 2], inflect(verb.lemma_, "VBG"))),))
        elif verb.tag_ == "VBG" and verb.head.i == verb.i - 1:
            yield Rewrite("infinitive", ((at - 1, at + 1, (sentence.words[at - 1], "to", verb.lemma_)),))
    elif verb.dep_ == "advcl" and before == "to" and is_purpose(sentence, verb, at):
        yield Rewrite("in order to", ((at - 1, at, ("in", "order", "to")),))
    elif verb.dep_ == "acl" and verb.tag_ in ("VBG", "VBN") and verb.head.i == verb.i - 1:
        past = verb.sent.root.tag_ == "VBD"
        be = (("is", "was"), ("are", "were"))[verb.head.tag_ == "NNS"][past]
        if verb.sent.root.pos_ in ("VERB", "AUX") and verb.head.dep_ in SUBJECTS:
            yield Rewrite("full relative", ((at, at, ("that", be)),))


def indirect(sentence, root):
    """Turns "Where is it?" into "Can you tell me where it is?"."""
    subject = next((c for c in root.children if c.dep_ in SUBJECTS), None)
    if subject is None or sentence.keys[-1] != "?" or not sentence.is_one_clause(0):
        return
    start, end = sentence.span(subject)
    verb, at = sentence.key(start - 1), sentence.places.get(root.i)
    open_question = sentence.tag(0).startswith("W") and 1 < start < 6
    asks_a_favour = sentence.key(start) in ("you", "we") and verb in ("will", "would")
    closed = start == 1 and verb in "is are was were do does did has have will would".split()
    asks_why = sentence.key(0) == "why" and start == 2 and verb not in ("don't", "should", "would")
    if asks_a_favour or verb == "shall" or "or" in sentence.keys and closed:
        return
    if verb.endswith("n't") and not asks_why:
        return
    if at is None or verb not in AUXILIARIES or not (open_question or closed) or end - start > 5:
        return
    if sentence.key(end) == "not" or (closed and end == sentence.end) or sentence.keys[start : end + 1] == ["you", "know"]:
        return
    moves = [(start - 1, start, ())]
    if verb in ("does", "did") and at >= end:
        moves.append((at, at + 1, (inflect(root.lemma_, "VBZ" if verb == "does" else "VBD"),)))
    elif verb != "do":
        moves.append((end, end, (verb,)))
    if asks_why:
        yield Rewrite("how come", ((0, 1, ("how", "come")), *moves))
    for lead in ASKING[sentence.key(start) == "you" :]:
        words = tuple(lead.split())
        yield asked(sentence, lead, [(0, 1, (*words, "if")), *moves[1:]] if closed else [(0, 0, words), *moves])


def asked(sentence, lead, made):
    """Closes an indirect question with a full stop, if its lead makes a statement of it."""
    if lead.split()[0] in ("i", "i'd", "tell"):
        tail = next((patch[2] for patch in made if patch[0] == sentence.end), ())
        made = [patch for patch in made if patch[0] != sentence.end]
        made.append((sentence.end, sentence.end + 1, (*tail, ".")))
    return Rewrite(f"indirect: {lead}", tuple(made))


def uninverted(sentence, root):
    """Turns "How many seats are left?" into "Do you know how many seats are left?"."""
    subjects = [sentence.span(c) for c in root.children if c.dep_ in SUBJECTS]
    if len(subjects) != 1 or sentence.keys[-1] != "?" or not sentence.is_one_clause(0):
        return
    start, end = subjects[0]
    inverts = sentence.key(end) in AUXILIARIES and not sentence.tag(end + 1).startswith(("VB", "IN"))
    if start == 0 and sentence.tag(0).startswith("W") and "'" not in sentence.key(0) and not inverts:
        for lead in ASKING:
            yield asked(sentence, lead, [(0, 0, tuple(lead.split()))])


def joints(sentence, root):
    """Turns "It rained, but we went" into "Although it rained, we went"."""
    at = next((at for at, key in enumerate(sentence.keys) if key in JOINTS), 0)
    if sentence.key(at - 1) == "," and sentence.keys.count(",") == 1 and sentence.key(sentence.end) == ".":
        states = sentence.in_subject(0) and sentence.in_subject(at + 1) and root.pos_ in ("VERB", "AUX")
        if states and at > 3 and not {"sorry", "excuse", "only"} & set(sentence.keys):
            for word in JOINTS[sentence.keys[at]]:
                yield Rewrite(f"joint: {word}", ((0, 0, tuple(word.split())), (at, at + 1, ())))


def rewrites(sentence):
    doc = sentence.parse[0].doc
    roots = [token for token in doc if token.dep_ == "ROOT"]
    if len(roots) == 1:
        yield from swaps(sentence, roots[0])
        yield from indirect(sentence, roots[0])
        yield from uninverted(sentence, roots[0])
        yield from joints(sentence, roots[0])
    for token in doc:
        if token.pos_ in ("VERB", "AUX"):
            yield from conjunctions(sentence, token)
            yield from objects(sentence, token)
            yield from participles(sentence, token)
