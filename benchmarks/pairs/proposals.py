"""The files in which the steps hand rewrites on."""

import json
from typing import NamedTuple

from text import Rewrite, Text


class Proposal(NamedTuple):
    """A text and its rewrites. One that is too short to simplify has None for `simplifications`."""

    text: Text
    rewordings: list
    simplifications: list | None

    def to_json(self):
        return json.dumps([self.text.text, self.text.opens_with_name, *self[1:]])

    def all(self):
        return self.rewordings + (self.simplifications or [])


def read(shard):
    with open(shard, encoding="utf-8") as lines:
        for text, opens_with_name, *lists in map(json.loads, lines):
            yield Proposal(Text(text, opens_with_name), *(some and [Rewrite(*r) for r in some] for some in lists))


def shards(work):
    return sorted(work.glob("proposed-*.jsonl"))


def gains(shard):
    """Names the file with each rewrite's gain in log probability, in the order of `Proposal.all`."""
    return shard.with_suffix(".npy")
