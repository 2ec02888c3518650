"""The peers. T5-small is no paraphraser, so it is made to write as many subwords as Reword did."""

import os
import time
from collections import defaultdict

import ctranslate2
import numpy as np
import torch
from ours import SAMPLES
from transformers import AutoTokenizer, T5ForConditionalGeneration

T5 = "google-t5/t5-small"
CORES = len(os.sched_getaffinity(0))


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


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

    def transformers_rate(self, jobs):
        torch.set_num_threads(CORES)
        model = T5ForConditionalGeneration.from_pretrained(T5)
        return SAMPLES * len(jobs) / timed(lambda: self.transformers(model, jobs))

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
        trial = sorted(jobs, key=lambda job: job[1])[len(jobs) // 2 :][:128]
        best, size = min(
            ((translator, size) for translator in self.translators for size in (8, 16, 32, 64)),
            key=lambda way: timed(lambda: self.ctranslate2(way[0], trial, way[1])),
        )
        seconds = timed(lambda: self.ctranslate2(best, jobs, size))
        print(f"CTranslate2: {best.num_translators} translators, batches of {size}, {seconds:.1f} s")
        return SAMPLES * len(jobs) / seconds

    def latency(self, jobs):
        """Returns the median and 99th percentile in ms, on the translator that a few calls favour."""

        def times(translator, some):
            return [1000 * timed(lambda: self.ctranslate2(translator, [job], 1)) for job in some]

        best = min(self.translators, key=lambda translator: np.median(times(translator, jobs[:20])))
        return np.percentile(times(best, jobs), [50, 99], method="lower")


def batches(jobs, size):
    by_length = defaultdict(list)
    for text, length in sorted(jobs, key=lambda job: len(job[0])):
        by_length[length].append(text)
    for length, texts in by_length.items():
        yield from ((texts[at : at + size], length) for at in range(0, len(texts), size))
