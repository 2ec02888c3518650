"""Tells how well a rewrite fits its sentence, by a small language model."""

import json
import math
from difflib import SequenceMatcher

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from wordfreq import word_frequency

MODEL = "HuggingFaceTB/SmolLM2-135M"

# At least this many words are read before a change, and this many after it.
BEFORE, AFTER = 6, 3

TREE_SIZE = 160

# The share of a word's rarity that is forgiven: a rare synonym is not a wrong one.
FORGIVEN = 0.5


def rarity(words):
    return -sum(math.log(word_frequency(word.strip(".,?!"), "en", minimum=1e-7)) for word in words)


class Judge:
    """Keeps its verdicts in a file, so that a second run asks only what is new."""

    def __init__(self, work):
        self.file = open(work / "verdicts.jsonl", "a+", encoding="utf-8")
        self.file.seek(0)
        self.known = {(old, new): gain for old, new, gain in map(json.loads, self.file)}
        self.model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)

    def gains(self, pairs):
        """Returns, in nats, how much likelier each (original, rewritten) pair's second text is."""
        fresh = [pair for pair in dict.fromkeys(pairs) if pair not in self.known]
        for pair, gain in zip(fresh, self.score(fresh)):
            self.known[pair] = round(gain, 2)
            print(json.dumps([*pair, self.known[pair]]), file=self.file, flush=True)
        return [self.known[pair] for pair in pairs]

    def score(self, pairs):
        windows = [window(old.split(), new.split()) for old, new in pairs]
        texts = sorted({text for old, new, _ in windows for text in (old, new)})
        score, tree, waiting = {}, {}, {}
        for text in texts:
            ids = waiting[text] = tuple(self.tokenizer("\n" + text)["input_ids"])
            for end in range(1, len(ids)):
                tree.setdefault(ids[:end], len(tree))
            if len(tree) > TREE_SIZE or text == texts[-1]:
                odds = self.next_tokens(tree)
                for done, ids in waiting.items():
                    nodes = [tree[ids[:end]] for end in range(1, len(ids))]
                    score[done] = odds[nodes, list(ids[1:])].sum().item()
                tree, waiting = {}, {}
        return [score[new] - score[old] + FORGIVEN * rarer for old, new, rarer in windows]

    @torch.inference_mode()
    def next_tokens(self, tree):
        """Reads texts as one tree of prefixes, since most of them open alike."""
        mask = torch.full((len(tree), len(tree)), -math.inf)
        for prefix, node in tree.items():
            mask[node, [tree[prefix[:end]] for end in range(1, len(prefix) + 1)]] = 0
        logits = self.model(
            torch.tensor([[prefix[-1] for prefix in tree]]),
            attention_mask=mask[None, None],
            position_ids=torch.tensor([[len(prefix) - 1 for prefix in tree]]),
            use_cache=False,
        ).logits
        return logits[0].log_softmax(-1)


def window(old, new):
    changes = [op for op in SequenceMatcher(None, old, new).get_opcodes() if op[0] != "equal"]
    start = max(0, changes[0][1] - BEFORE) // 8 * 8
    old_end, new_end = changes[-1][2], changes[-1][4]
    return (
        " ".join(old[start : old_end + AFTER]),
        " ".join(new[start : new_end + AFTER]),
        rarity(new[start:new_end]) - rarity(old[start:old_end]),
    )
