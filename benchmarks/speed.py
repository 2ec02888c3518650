"""Times Reword beside its peers, on the same cores and texts, and prints the ratios.

    pip install ctranslate2 torch transformers
    python benchmarks/speed.py qqp/test.jsonl [MODEL...]

The models are the shipped ones unless others are named. Both sides of every pair get five samples.
T5-small is not a paraphraser, so it is made to write exactly as many subwords as the first model.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import ctranslate2
import numpy as np
import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

T5 = "google-t5/t5-small"
REWORD = Path(__file__).resolve().parent.parent / "reword"
CORES = len(os.sched_getaffinity(0))
SAMPLES = 5
SINGLE_CALLS = 200

# The slow peers are timed on every so manyth text.
THINNING = 10


def reword(*args):
    return subprocess.run([REWORD, *map(str, args)], stdout=subprocess.PIPE, text=True, check=True).stdout


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def bench(pairs, model, *flags):
    """Runs reword bench, and returns each job's outputs a second, median and 99th percentile."""
    table = reword("bench", "-i", pairs, "--model", model, *flags)
    print(table, flush=True)
    rows = [re.split(r" {2,}", line) for line in table.splitlines()[3:]]
    return {row[0]: [float(cell) for cell in row[4:]] for row in rows}


class Peers:
    """T5-small on both engines. A job is a text and the length of its samples."""

    def __init__(self, work):
        self.tokenizer = AutoTokenizer.from_pretrained(T5)
        converted = ctranslate2.converters.TransformersConverter(T5).convert(
            str(work / "t5"), quantization="int8"
        )
        self.translators = [
            ctranslate2.Translator(converted, inter_threads=workers, intra_threads=CORES // workers)
            for workers in {1, CORES}
        ]

    def job(self, result):
        lengths = [len(self.tokenizer.tokenize(output["text"])) for output in result["outputs"]]
        return result["input"], round(np.mean(lengths))

    def ctranslate2(self, translator, jobs, size):
        waiting = [
            result
            for texts, length in batches(jobs, size)
            for result in translator.translate_batch(
                [self.tokenizer.tokenize(text) + ["</s>"] for text in texts],
                beam_size=1,
                num_hypotheses=SAMPLES,
                sampling_topk=10,
                min_decoding_length=length,
                max_decoding_length=length,
                asynchronous=True,
            )
        ]
        return [self.tokenizer.convert_tokens_to_string(h) for r in waiting for h in r.result().hypotheses]

    def transformers(self, model, jobs):
        for texts, length in batches(jobs, 16):
            ids = model.generate(
                **self.tokenizer(texts, padding=True, return_tensors="pt"),
                do_sample=True,
                top_k=10,
                num_return_sequences=SAMPLES,
                min_new_tokens=length,
                max_new_tokens=length,
            )
            self.tokenizer.batch_decode(ids)

    def tuned_rate(self, jobs):
        """Tries each way to use the cores and each batch size on the commonest lengths first."""
        trial = sorted(jobs, key=lambda job: job[1])[len(jobs) // 2 :][:256]
        best, size = min(
            ((translator, size) for translator in self.translators for size in (8, 16, 32, 64)),
            key=lambda way: timed(lambda: self.ctranslate2(way[0], trial, way[1]))[0],
        )
        seconds, _ = timed(lambda: self.ctranslate2(best, jobs, size))
        print(f"CTranslate2: {best.num_translators} translators, batches of {size}, {seconds:.1f} s")
        return SAMPLES * len(jobs) / seconds

    def latency(self, jobs):
        ways = []
        for translator in self.translators:
            self.ctranslate2(translator, jobs[:20], 1)
            times = [timed(lambda: self.ctranslate2(translator, [job], 1))[0] for job in jobs]
            ways.append(tuple(np.percentile(times, [50, 99], method="lower") * 1000))
        return min(ways)


def batches(jobs, size):
    by_length = defaultdict(list)
    for text, length in sorted(jobs, key=lambda job: len(job[0])):
        by_length[length].append(text)
    for length, texts in by_length.items():
        yield from ((texts[at : at + size], length) for at in range(0, len(texts), size))


def measure(model, pairs, thinned, texts):
    flags = ["--raw", "--format", "jsonl", "--model", model]
    seconds, out = timed(lambda: reword("paraphrase", "-i", texts, *flags))
    first, _ = timed(lambda: reword("paraphrase", "How can I learn to swim?", "--model", model))
    return {
        **bench(pairs, model),
        "one core": bench(thinned, model, "--only", "both", "--threads", 1)["both sides, raw"][0],
        "PyTorch": bench(thinned, model, "--only", "both", "--pytorch")["both sides, raw"][0],
        "command": seconds,
        "first": first,
        "results": [json.loads(line) for line in out.splitlines()],
    }


def report(model, ours, rate, latency):
    cold = SAMPLES * len(ours["results"]) / ours["command"]
    warm, default, (_, median, tail) = ours["both sides, raw"][0], ours["sources, default"][0], ours["one a call, raw"]
    print(
        f"{model}: the command takes {ours['command']:.1f} s, {cold / rate:.2f} times CTranslate2's rate;"
        f" the library has {warm / ours['PyTorch']:.2f} times PyTorch's, and {warm / ours['one core']:.2f}"
        f" times one core's; default output {default / rate:.2f} times CTranslate2's;"
        f" latency {median / latency[0]:.2f} and {tail / latency[1]:.2f} of CTranslate2's;"
        f" first output after {ours['first']:.2f} s"
    )


def main(work, pairs, *models):
    lines = Path(pairs).read_text(encoding="utf-8").splitlines(keepends=True)
    texts, thinned = work / "texts.txt", work / "thinned.jsonl"
    texts.write_text("".join(json.loads(line)[side] + "\n" for line in lines for side in ("src", "trg")))
    thinned.write_text("".join(lines[::THINNING]))
    reword("bench", "--help")  # so that no build is timed
    models = models or [line.split()[0] for line in reword("models").splitlines()]
    ours = {model: measure(model, pairs, thinned, texts) for model in models}
    peers = Peers(work)
    jobs = [peers.job(result) for result in ours[models[0]]["results"]]
    rate, latency = peers.tuned_rate(jobs), peers.latency(jobs[::2][:SINGLE_CALLS])
    print(f"CTranslate2: {rate:.0f} outputs/s; one text in {latency[0]:.1f} ms, 99% in {latency[1]:.1f}")
    torch.set_num_threads(CORES)
    t5, some = T5ForConditionalGeneration.from_pretrained(T5), jobs[::THINNING]
    seconds, _ = timed(lambda: peers.transformers(t5, some))
    print(f"Transformers: {SAMPLES * len(some) / seconds:.0f} outputs/s")
    for model in models:
        report(model, ours[model], rate, latency)
    return peers


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        alive = main(Path(folder), *sys.argv[1:])
    sys.stdout.flush()
    os._exit(0)  # freeing a translator that has several threads can hang
