"""Scores a paraphraser's first outputs with models that neither it nor its ranker uses.

    pip install torch transformers sacrebleu onnxruntime scikit-learn
    python benchmarks/outside_judges.py DATA_FOLDER valid|test [flags of reword paraphrase]

It reads the first texts of each of paraphrase_quality.py's samples, and prints them for labelling.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from paraphrase_quality import sample
from qqp_quality import paraphrases
from transformers import AutoModel, AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

PREDICTOR = "openai-community/gpt2"
ENCODER = "sentence-transformers/all-mpnet-base-v2"
ENTAILMENT = "facebook/bart-large-mnli"
PAIRS = 100


def load(kind, name):
    tokenizer = AutoTokenizer.from_pretrained(name)
    return kind.from_pretrained(name), lambda *texts: tokenizer(*texts, return_tensors="pt")


def perplexity_ratio(pairs):
    """Returns the outputs' mean perplexity over the inputs'."""
    model, encode = load(AutoModelForCausalLM, PREDICTOR)

    def perplexity(text):
        ids = encode("<|endoftext|>" + text).input_ids
        return model(ids, labels=ids).loss.exp().item()

    before, after = (np.mean([perplexity(text) for text in side]) for side in zip(*pairs))
    return after / before


def cosine(pairs):
    model, encode = load(AutoModel, ENCODER)
    vectors = [[model(**encode(text)).last_hidden_state.mean(1) for text in pair] for pair in pairs]
    return np.mean([torch.cosine_similarity(*pair).item() for pair in vectors])


def mutual_entailment(pairs):
    model, encode = load(AutoModelForSequenceClassification, ENTAILMENT)

    def entails(premise, claim):
        return model(**encode(premise, claim)).logits.argmax() == model.config.label2id["entailment"]

    return np.mean([bool(entails(a, b) and entails(b, a)) for a, b in pairs])


@torch.inference_mode()
def main(data, split, *flags):
    mixed = [text for texts in zip(*dict(sample(Path(data), split)).values()) for text in texts]
    sources = mixed[: 2 * PAIRS]
    pairs = [(s, outputs[0]) for s, outputs in zip(sources, paraphrases(sources, flags)) if outputs][:PAIRS]
    for source, output in pairs:
        print(f"{source}\t{output}", flush=True)
    print(
        f"perplexity ratio {perplexity_ratio(pairs):.2f}, cosine {cosine(pairs):.3f},"
        f" two-way entailment {mutual_entailment(pairs):.0%}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
