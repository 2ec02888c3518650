"""Step 2: finds the rewrites that the rules allow in each parsed sentence, and Wikipedia's close pairs.

usage: propose.py DATA_FOLDER WORK_FOLDER
"""

import json
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import forms
import moves
import phrases
import simplify
import spacy
import synonyms
import syntax
import wikipedia
from proposals import Proposal
from sentence import Sentence
from spacy.tokens import DocBin
from usage import Usage

# A sentence with no more tokens than this is simple enough.
SHORT = 9


def distinct(sentence, usage):
    found = list(synonyms.rewrites(sentence, usage))
    for source in (phrases, syntax, moves, forms):
        found += source.rewrites(sentence)
    return list({(rewrite.patches, rewrite.swap_at): rewrite for rewrite in found}.values())


def docs(shard):
    return DocBin().from_disk(shard).get_docs(spacy.blank("en").vocab)


def propose(usage, register, shard):
    file = shard.with_name(shard.stem.replace("parsed", "proposed") + ".jsonl")
    with open(file, "w", encoding="utf-8") as out:
        for doc in docs(shard):
            sentence = Sentence(doc)
            rewordings = distinct(sentence, usage)
            plainer = simplify.rewrites(sentence, rewordings, register) if len(doc) > SHORT else None
            print(Proposal(sentence, rewordings, plainer).to_json(), file=out)
    print(shard.name, flush=True)


def main(data, work):
    (work / "wikipedia.json").write_text(json.dumps(wikipedia.simplifications(data)))
    shards = sorted(work.glob("parsed-*.spacy"))
    usage, register = Usage(doc for shard in shards for doc in docs(shard)), simplify.Register(data)
    with Pool() as pool:
        pool.map(partial(propose, usage, register), shards)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
