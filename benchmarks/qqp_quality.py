"""Scores the first output for each QQP pair with outside judges: sacreBLEU and all-MiniLM-L6-v2.

    pip install sacrebleu onnxruntime "tokenizers<1" huggingface_hub numpy
    python benchmarks/qqp_quality.py qqp/test_unseen.jsonl --raw -n 1

Arguments after the file go to `reword paraphrase`. A source with no output counts as a copy.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import sacrebleu
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

JUDGE = "Xenova/all-MiniLM-L6-v2"
REWORD = Path(__file__).resolve().parent.parent / "reword"


def rows(file):
    with open(file, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def paraphrases(sources, flags):
    command = [REWORD, "paraphrase", "-i", "-", "--format", "jsonl", *flags]
    text = "".join(source + "\n" for source in sources)
    run = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    results = [json.loads(line) for line in run.stdout.rstrip("\n").split("\n")]
    return [[output["text"] for output in result["outputs"]] for result in results]


def embedder():
    session = onnxruntime.InferenceSession(hf_hub_download(JUDGE, "onnx/model.onnx"))
    tokenizer = Tokenizer.from_file(hf_hub_download(JUDGE, "tokenizer.json"))
    tokenizer.no_padding()

    def embed(text):
        ids = np.array([tokenizer.encode(text).ids])
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vector = session.run(None, feed)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)

    return embed


def words(text):
    return re.findall(r"\w+", text.lower())


def stutters(text):
    return any(a == b for a, b in zip(words(text), words(text)[1:]))


def row(name, outputs, sources, references, embed):
    def bleu(against):
        return sacrebleu.corpus_bleu(outputs, [against], lowercase=True).score

    cosine = np.mean([embed(s) @ embed(o) for s, o in zip(sources, outputs)])
    copies = np.mean([words(s) == words(o) for s, o in zip(sources, outputs)])
    stutter = np.mean([stutters(output) for output in outputs])
    print(
        f"{name:12} BLEU to reference {bleu(references):5.1f}, to input {bleu(sources):5.1f}, "
        f"cosine {cosine:.3f}, copies {copies:6.1%}, stutter {stutter:.1%}"
    )


def main():
    pairs = rows(sys.argv[1])
    sources = [pair["src"] for pair in pairs]
    references = [pair["trg"] for pair in pairs]
    embed = embedder()
    firsts = [(own + [s])[0] for s, own in zip(sources, paraphrases(sources, sys.argv[2:]))]
    row("Reword", firsts, sources, references, embed)
    row("the input", sources, sources, references, embed)
    row("references", references, sources, references, embed)


if __name__ == "__main__":
    main()
