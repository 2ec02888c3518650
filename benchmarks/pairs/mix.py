"""Step 4: draws rewrites by how well they fit, and writes the files that the models train on.

usage: mix.py WORK_FOLDER
"""

import json
import math
import random
import re
import sys
from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import proposals

VARIANTS = 8

# About this share of the places that can change do.
REWORDED, SIMPLIFIED = 0.65, 0.8

# A rule's gain at this percentile is that of a sentence which it suits.
SUITED = 75

# A rewrite that falls this many nats short of that is made half as often.
SHORTFALL = 5

# No rule simplifies seven in ten sentences. They teach little, so only this share of them is kept.
ALREADY_SIMPLE = 0.25

TYPED_CASUALLY = 0.3
HELD_OUT = 0.005


def gains_of(shard):
    return np.load(proposals.gains(shard)).tolist()


def gains_by_rule(shard):
    found = defaultdict(list)
    rewrites = (rewrite for proposal in proposals.read(shard) for rewrite in proposal.all())
    for rewrite, gain in zip(rewrites, gains_of(shard), strict=True):
        found[rewrite.rule].append(gain)
    return found


def suited_gains(pool, shards):
    merged = defaultdict(list)
    for found in pool.imap(gains_by_rule, shards):
        for rule, gains in found.items():
            merged[rule] += gains
    return {rule: sorted(gains)[len(gains) * SUITED // 100] for rule, gains in merged.items()}


def weighed(rewrite, shortfall):
    """What a cut gains depends on its length, so it tells nothing of the fit."""
    if not any(words for _, _, words in rewrite.patches) and not rewrite.swap_at:
        return rewrite
    return rewrite._replace(weight=rewrite.weight / (1 + math.exp(min(shortfall - SHORTFALL, 30))))


def draw(rewrites, rng, share):
    """Picks rewrites that don't collide."""
    places = defaultdict(list)
    for rewrite in rewrites:
        places[rewrite.patches[0][0]].append(rewrite)
    chosen, taken = [], set()
    for options in rng.sample(list(places.values()), len(places)):
        weights = [option.weight for option in options]
        rewrite = rng.choices(options, weights)[0]
        claims = rewrite.places() | ({"frame"} if rewrite.reframes() else set())
        if rng.random() < share * max(weights) and not claims & taken:
            chosen.append(rewrite)
            taken |= claims
    return chosen


def lines(src, targets):
    """Tells whether a source is held out, and spells its pairs, some as they are typed in a chat."""
    rng = random.Random(f"mix {src}")
    is_held, texts = rng.random() < HELD_OUT, [src, *targets]
    if rng.random() < TYPED_CASUALLY:
        # A clause moves with its comma, so commas go only where every target has as many.
        is_steady = all(trg.count(",") == src.count(",") for trg in targets)
        dropped = "[.?!]+$" + "|,(?= )" * is_steady + "|'" * (rng.random() < 0.15)
        texts = [re.sub(dropped, "", text.lower()) for text in texts]
    return is_held, "".join(json.dumps({"src": texts[0], "trg": trg}) + "\n" for trg in texts[1:])


def variants(text, rewrites, share):
    rng = random.Random(text.text)
    return lines(text.render([]), [text.render(draw(rewrites, rng, share)) for _ in range(VARIANTS)])


def drawn(suited, shard):
    """Returns the lines of a shard's paraphrases, and of its simplifications. Without fit.py, `suited` is None."""
    gains, rng = iter(gains_of(shard) if suited else ()), random.Random(shard.name)
    reworded, simplified = [], []
    for proposal in proposals.read(shard):
        rewrites = [weighed(one, suited[one.rule] - next(gains)) if suited else one for one in proposal.all()]
        cut = len(proposal.rewordings)
        reworded.append(variants(proposal.text, rewrites[:cut], REWORDED))
        if proposal.simplifications or (proposal.simplifications == [] and rng.random() < ALREADY_SIMPLE):
            simplified.append(variants(proposal.text, rewrites[cut:], SIMPLIFIED))
    return reworded, simplified


def write(work, name, sources):
    for suffix, held in (("", False), ("-valid", True)):
        with open(work / f"{name}{suffix}.jsonl", "w", encoding="utf-8") as out:
            out.writelines(text for is_held, text in sources if is_held == held)


def main(work):
    shards = proposals.shards(work)
    with Pool() as pool:
        suited = suited_gains(pool, shards) if any(work.glob("*.npy")) else None
        parts = pool.map(partial(drawn, suited), shards, 1)
    reworded, simplified = ([source for part in side for source in part] for side in zip(*parts))
    by_people = [lines(src, [trg]) for src, trg in json.loads((work / "wikipedia.json").read_text())]
    write(work, "paraphrase", reworded)
    write(work, "simplify", by_people + simplified)
    write(work, "simplify-rules", simplified)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
