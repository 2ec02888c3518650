"""Step 3: simplifies the parsed sentences by rule.

usage: simplify.py WORK_FOLDER

A longer sentence is taken if it can be trimmed. Of the rewordings, only the plainer are made: the
others' sentences show a model, which has learned them, that they are now unwanted.
"""

import sys
from pathlib import Path

import trims
from reword import Record, distinct, docs, write
from sentence import Sentence, ease
from usage import Usage

LEAST_WORDS = 9
CHANGED = 0.8
SLANG = set("guy guys cop cops kid kids pal folks stuff mom dad info nuts gig yep nope hey id bucks".split())


def is_plainer(sentence, rewrite):
    """Tells whether a rewrite's rarest word is commoner, or it says the same in fewer common ones."""
    (start, end, new), *others = rewrite.patches
    old = tuple(sentence.keys[start:end])
    if others or ">" not in rewrite.rule or not (old and new) or SLANG & set(new):
        return False
    if "'" in "".join(old + new) or len("".join(new)) > len("".join(old)) + 3:
        return False
    # A phrase of common words ("put up", "going by") is an idiom, and no plainer than one word.
    if len(new) > len(old) or new == ("the",) or (len(new) > 1 and new[0] != old[0]):
        return False
    return ease(new) > ease(old) + 0.25 or (len(new) < len(old) and ease(new) >= 5)


def main(work):
    usage, record = Usage(docs(work)), Record(rare_wording=6)
    with open(work / "plainer.jsonl", "w", encoding="utf-8") as out:
        for sentence in (Sentence(doc) for doc in docs(work) if len(doc) > LEAST_WORDS):
            rewordings = distinct(sentence, usage)
            trimmed = list(trims.rewrites(sentence))
            if record.wants(sentence, rewordings) or (trimmed and sentence.end > 15):
                plainer = [rewrite for rewrite in rewordings if is_plainer(sentence, rewrite)]
                write(out, sentence, plainer + trimmed, CHANGED)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
