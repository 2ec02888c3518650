"""Times Reword, through its command."""

import csv
import json
import os
import re
import statistics
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

REWORD = Path(__file__).resolve().parents[2] / "reword"
SAMPLES = 5
TRAINING_STEPS = 20

# Slow jobs get every so manyth pair, and the papers' own networks the first few.
THINNING, PAPER_PAIRS = 10, 2


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    output: str


def reword(*args):
    start = time.perf_counter()
    with subprocess.Popen([REWORD, *map(str, args)], stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: reword {' '.join(map(str, args))}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def bench(pairs, model, *flags):
    """Runs reword bench, and returns each job's outputs a second, median and 99th percentile."""
    table = reword("bench", "-i", pairs, "--model", model, *flags).output
    print(table)
    rows = [re.split(r" {2,}", line) for line in table.splitlines()[3:]]
    return {row[0]: [float(cell) for cell in row[4:]] for row in rows}


class Inputs:
    """The pairs, and files of their texts: both sides of all, and some sources."""

    def __init__(self, pairs, work):
        self.work, self.pairs = work, pairs
        lines = pairs.read_text(encoding="utf-8").splitlines()
        rows = [json.loads(line) for line in lines]
        sources = [row["src"] for row in rows[::THINNING]]
        self.thinned = self.file("thinned.jsonl", lines[::THINNING])
        self.first_pairs = self.file("first.jsonl", lines[:PAPER_PAIRS])
        self.both_sides = self.file("both.txt", [row[side] for row in rows for side in ("src", "trg")])
        self.sources = self.file("sources.txt", sources)
        self.hundred = self.file("hundred.txt", [row["src"] for row in rows[:100]])
        self.table = work / "table.csv"
        with open(self.table, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["text"], *zip(sources)])

    def file(self, name, lines):
        (self.work / name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")
        return self.work / name


def trained(pairs, bundle, steps, *flags):
    """Trains and exports a model that serves for timing alone. Returns both runs."""
    run = f"{bundle}-run"
    return reword("train", pairs, "-o", run, "--steps", steps, *flags), reword("export", run, "-o", bundle)


def shipped(inputs, model):
    """Returns a shipped model's figures by name, and its raw results for both sides of the pairs."""

    def command(*flags):
        return reword("paraphrase", "--model", model, "--format", "jsonl", *flags)

    def both_sides(*flags):
        return bench(inputs.pairs, model, "--only", "both", *flags)["both sides, raw"][0]

    jobs = bench(inputs.pairs, model)
    usual = jobs["both sides, raw"][0]
    raw, default = command("-i", inputs.both_sides, "--raw"), command("-i", inputs.hundred)
    starts = [command("How can I learn to swim?").seconds for _ in range(3)]
    bundle = inputs.work / f"tuned-{model}"
    training, export = trained(inputs.pairs, bundle, TRAINING_STEPS, "--from", model)
    provenance = json.loads((bundle / "manifest.json").read_text())["provenance"]
    figures = {f"{job}: outputs/s": rate for job, (rate, _, _) in jobs.items() if "call" not in job}
    for job in ("one a call, raw", "one a call, default"):
        figures[f"{job}: median ms"], figures[f"{job}: 99% ms"] = jobs[job][1:]
    figures |= {
        "raw, over PyTorch": usual / both_sides("--pytorch"),
        "raw, all cores over one": usual / both_sides("--threads", 1),
        "command, both sides, raw: s": raw.seconds,
        "command, 100 texts, default: s": default.seconds,
        "command, first output: s": statistics.median(starts),
        "command, peak MiB": max(raw.mebibytes, default.mebibytes),
        "training: s a step": provenance["trainingSeconds"] / TRAINING_STEPS,
        "training: peak MiB": training.mebibytes,
        "export: s": export.seconds,
    }
    return figures, [json.loads(line) for line in raw.output.splitlines()]


def other_commands(inputs):
    index, count = inputs.work / "index", len(inputs.sources.read_bytes().splitlines())
    commands = {
        f"augment, {count} rows": ["augment", inputs.table, "-o", inputs.work / "more.csv"],
        "index, both sides": ["index", inputs.both_sides, "-o", index],
        f"analogies, raw, {count} texts": [
            *("paraphrase", "-i", inputs.sources, "--raw", "--format", "jsonl"),
            *("--model", "qqp-inversion", "--analogy", index),
        ],
    }
    for name, args in commands.items():
        print(f"{name}: {reword(*args).seconds:.1f} s")


def other_networks(inputs, baseline_steps):
    """The baseline is trained until it writes texts of a usual length; the others keep random weights."""
    start = ("--pretrained", "sentence-transformers/all-MiniLM-L6-v2")
    bundle = inputs.work / "autoregressive"
    trained(inputs.pairs, bundle, baseline_steps, "--kind", "autoregressive", *start)
    bench(inputs.thinned, bundle, "--only", "raw")
    results = reword("paraphrase", "-i", inputs.sources, "--raw", "-n", 1, "--model", bundle).output
    ratio = len(results.split()) / len(inputs.sources.read_text(encoding="utf-8").split())
    print(f"The baseline writes {ratio:.2f} words for each that it reads.")
    for kind, bert in (("diffusion", "FacebookAI/roberta-base"), ("inversion", "google-bert/bert-base-uncased")):
        flags = ["--kind", kind, "--preset", "paper", "--pretrained", bert, "--batch-tokens", 64]
        flags += ["--encoder-steps", 0] * (kind == "inversion")
        bundle = inputs.work / f"paper-{kind}"
        trained(inputs.first_pairs, bundle, 1, *flags)
        bench(inputs.first_pairs, bundle, "--only", "both")
