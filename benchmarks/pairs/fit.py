"""Step 3: asks a language model how much likelier each rewrite makes its sentence.

usage: fit.py WORK_FOLDER
"""

import sys
from collections import defaultdict
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import proposals
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

JUDGE = "openai-community/gpt2"
DEVICE, BATCH_TOKENS = ("cuda", 32_000) if torch.cuda.device_count() else ("cpu", 1000)


def encoded(shard):
    """Returns the tokens of each text and its rewrites, by length, and the place of each one's text."""
    tokenizer = AutoTokenizer.from_pretrained(JUDGE)
    texts, originals = [], []
    for proposal in proposals.read(shard):
        originals += [len(texts)] * (1 + len(proposal.all()))
        texts += [proposal.text.render(made) for made in [[], *([one] for one in proposal.all())]]
    by_length = defaultdict(list)
    for place, ids in enumerate(tokenizer(texts).input_ids):
        by_length[len(ids)].append([place, tokenizer.bos_token_id, *ids])
    return [np.array(rows) for rows in by_length.values()], np.array(originals)


@torch.inference_mode()
def log_probabilities(model, ids):
    ids = torch.as_tensor(ids, device=DEVICE)
    logits = model.lm_head(model.transformer(ids[:, :-1], use_cache=False).last_hidden_state)
    return logits.log_softmax(-1).gather(2, ids[:, 1:, None]).float().sum((1, 2)).cpu().numpy()


def main(work):
    shards = [shard for shard in proposals.shards(work) if not proposals.gains(shard).exists()]
    with Pool() as pool:
        precision = torch.float16 if DEVICE == "cuda" else torch.float32
        model = AutoModelForCausalLM.from_pretrained(JUDGE, dtype=precision).to(DEVICE)
        for shard, (groups, originals) in zip(shards, pool.imap(encoded, shards)):
            scores = np.zeros(len(originals), np.float32)
            for group in groups:
                for batch in np.array_split(group, group.size // BATCH_TOKENS + 1):
                    scores[batch[:, 0]] = log_probabilities(model, batch[:, 1:])
            is_rewrite = originals != np.arange(len(originals))
            np.save(proposals.gains(shard), (scores - scores[originals])[is_rewrite].astype(np.float16))
            print(shard.name, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
