"""Sets `reword eval` beside the Python originals of its measures, on one file.

    pip install sacrebleu rouge-score bert-score "transformers<5" torch
    python benchmarks/check_metrics.py outputs.jsonl [--neural]
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean

import sacrebleu
from rouge_score.rouge_scorer import RougeScorer

REWORD = Path(__file__).resolve().parent.parent / "reword"
ENCODER, PREDICTOR = "FacebookAI/roberta-base", "openai-community/gpt2"


def counted(outputs, references):
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL"])
    rouges = [scorer.score_multi(wanted, output) for output, wanted in zip(outputs, references)]
    yield "bleu", sacrebleu.corpus_bleu(outputs, list(zip(*references))).score
    for name in "12L":
        yield f"rouge_{name.lower()}", 100 * mean(r[f"rouge{name}"].fmeasure for r in rouges)


def neural(outputs, references):
    import bert_score
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    f1 = bert_score.score(outputs, references, model_type=ENCODER, num_layers=10)[2]
    yield "bertscore", 100 * f1.mean().item()
    tokenizer = AutoTokenizer.from_pretrained(PREDICTOR)
    model = AutoModelForCausalLM.from_pretrained(PREDICTOR)
    texts = [torch.tensor([[tokenizer.bos_token_id, *tokenizer.encode(o)]]) for o in outputs]
    with torch.no_grad():
        yield "perplexity", mean(model(ids, labels=ids).loss.exp().item() for ids in texts)


def main(file, *flags):
    with open(file, encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    outputs = [row["outputs"][0] for row in rows]
    references = [row.get("refs") or [row["trg"]] for row in rows]
    theirs = dict(counted(outputs, references))
    command = [REWORD, "eval", "-i", file, "--format", "json"]
    if flags == ("--neural",):
        theirs.update(neural(outputs, references))
        command += ["--bertscore", ENCODER, "--perplexity", PREDICTOR]
    ours = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    for name, value in theirs.items():
        print(f"{name:12}{ours[name]:12.4f}{value:12.4f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
