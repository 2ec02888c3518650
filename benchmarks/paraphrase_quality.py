"""Scores a paraphraser on three kinds of text that it has not seen, with outside judges.

    pip install sacrebleu onnxruntime "tokenizers<1" huggingface_hub numpy scikit-learn
    python benchmarks/paraphrase_quality.py DATA_FOLDER valid|test [flags of reword paraphrase]

`valid` reads the intents' training texts, on which no model trains. Then it measures what
augmenting five examples of each intent does for a classifier.
"""

import random
import sys
from pathlib import Path

import numpy as np
import sacrebleu
from qqp_quality import embedder, paraphrases, rows, stutters, words
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

INTENTS = ("banking77", "clinc150")
TEXTS = 500
VARIANTS = 8


def sample(data, split):
    part = "test" if split == "test" else "train"
    sets = {name: [r["text"] for r in rows(data / f"intents/{name}/{part}.jsonl")] for name in INTENTS}
    sets["Tatoeba"] = [row["src"] for row in rows(data / f"general/tatoeba_{split}.jsonl")]
    for name, texts in sets.items():
        yield name, random.Random(1).sample([t for t in texts if len(t.split()) >= 5], TEXTS)


def is_deletion(source, output):
    rest = iter(words(source))
    return all(word in rest for word in words(output))


def score(name, sources, results, embed):
    pairs = [(source, output) for source, outputs in zip(sources, results) for output in outputs]
    firsts = [(source, outputs[0]) for source, outputs in zip(sources, results) if outputs]

    def bleu(some):
        return sacrebleu.corpus_bleu([o for _, o in some], [[s for s, _ in some]], lowercase=True)

    vectors = {source: embed(source) for source in sources}
    print(
        f"{name:10} five {np.mean([len(r) == 5 for r in results]):.1%},"
        f" any {len(firsts) / len(sources):.1%},"
        f" cosine {np.mean([vectors[s] @ embed(o) for s, o in pairs]):.3f},"
        f" BLEU to input {bleu(pairs).score:.1f} (first {bleu(firsts).score:.1f}),"
        f" deletions {np.mean([is_deletion(*pair) for pair in pairs]):.1%},"
        f" stutter {np.mean([stutters(output) for _, output in pairs]):.1%}"
    )


def swapped_and_deleted(text, rng):
    tokens = text.split()
    i, j = rng.randrange(len(tokens)), rng.randrange(len(tokens))
    tokens[i], tokens[j] = tokens[j], tokens[i]
    return " ".join(token for token in tokens if rng.random() >= 0.1) or text


def accuracy(train, variants, test):
    """Every text weighs the same: one with too few variants is repeated in their place."""
    texts = [t for row, own in zip(train, variants) for t in (own + [row["text"]] * 9)[: VARIANTS + 1]]
    labels = [row["label"] for row in train for _ in range(VARIANTS + 1)]
    model = make_pipeline(TfidfVectorizer(sublinear_tf=True), LogisticRegression(C=10, max_iter=300))
    return 100 * model.fit(texts, labels).score([r["text"] for r in test], [r["label"] for r in test])


def augment(folder, split, flags):
    train = rows(folder / "train_5.jsonl")
    texts = [row["text"] for row in train]
    test = rows(folder / ("test.jsonl" if split == "test" else "train.jsonl"))
    test = [row for row in test if split == "test" or row["text"] not in texts]
    ours, noise = [], []
    for seed in range(3):
        variants = paraphrases(texts, [*flags, "-n", str(VARIANTS), "--seed", str(seed)])
        ours.append(accuracy(train, variants, test))
        rng = random.Random(seed)
        variants = [[swapped_and_deleted(text, rng) for _ in range(VARIANTS)] for text in texts]
        noise.append(accuracy(train, variants, test))
    repeated = accuracy(train, [[] for _ in texts], test)
    print(
        f"{folder.name:10} accuracy: repeated {repeated:.1f}, swap and delete {np.mean(noise):.1f},"
        f" Reword {np.mean(ours):.1f}"
    )


def main(data, split, *flags):
    embed = embedder()
    for name, sources in sample(Path(data), split):
        score(name, sources, paraphrases(sources, flags), embed)
    for name in INTENTS:
        augment(Path(data) / "intents" / name, split, flags)


if __name__ == "__main__":
    main(*sys.argv[1:])
