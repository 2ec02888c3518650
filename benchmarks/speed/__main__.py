"""Times Reword beside its peers, on the same cores and texts, and prints the figures and ratios.

    pip install ctranslate2 torch transformers
    python benchmarks/speed qqp/test.jsonl

Both sides of every pair get five samples. On 2,500 pairs and two cores, a run takes about 40 minutes.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import ours

SINGLE_CALLS = 200


def over_ctranslate2(figures, outputs, rate, latency):
    return {
        "over CTranslate2: raw, start-up counted": outputs / figures["command, both sides, raw: s"] / rate,
        "over CTranslate2: raw, warm": figures["both sides, raw: outputs/s"] / rate,
        "over CTranslate2: default": figures["sources, default: outputs/s"] / rate,
        "over CTranslate2: median latency": figures["one a call, raw: median ms"] / latency[0],
        "over CTranslate2: 99% latency": figures["one a call, raw: 99% ms"] / latency[1],
    }


def print_table(columns):
    print("| |", " | ".join(columns), "|\n|" + " --- |" * (len(columns) + 1))
    for name in next(iter(columns.values())):
        cells = (column[name] for column in columns.values())
        print(f"| {name} |", " | ".join(f"{x:.0f}" if x >= 100 else f"{x:.3g}" for x in cells), "|")


def main(inputs, baseline_steps):
    ours.reword("bench", "--help")  # so that no build is timed
    models = [line.split()[0] for line in ours.reword("models").output.splitlines()]
    measured = {model: ours.shipped(inputs, model) for model in models}
    ours.other_commands(inputs)
    ours.other_networks(inputs, baseline_steps)
    from peers import Peers  # only now, since a child's peak memory counts its parent's

    peers = Peers(inputs.work)
    jobs = [peers.job(result) for result in measured[models[0]][1]]
    rate, latency = peers.tuned_rate(jobs), peers.latency(jobs[::2][:SINGLE_CALLS])
    print(f"CTranslate2: {rate:.0f} outputs/s; one text in {latency[0]:.1f} ms, 99% in {latency[1]:.1f}")
    print(f"Transformers: {peers.transformers_rate(jobs[:: ours.THINNING]):.0f} outputs/s")
    outputs = ours.SAMPLES * len(jobs)
    print_table({m: f | over_ctranslate2(f, outputs, rate, latency) for m, (f, _) in measured.items()})
    return peers


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--baseline-steps", type=int, default=200)
    args = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder:
        alive = main(ours.Inputs(args.pairs, Path(folder)), args.baseline_steps)
    os._exit(0)  # freeing a translator that has several threads can hang
