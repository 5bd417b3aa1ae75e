"""Read [premise, hypothesis] pairs as JSON and print the entailment probability of each."""

import json
import sys

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL_NAME = "facebook/bart-large-mnli"
BATCH_SIZE = 4


def compute_entailment(pairs: list[list[str]]) -> list[float]:
    tokenizer = AutoTokenizer.from_pretrained(MODEL_NAME)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL_NAME).eval()
    label_index: int = model.config.label2id["entailment"]
    probabilities: list[float] = []
    for start in range(0, len(pairs), BATCH_SIZE):
        premises, hypotheses = zip(*pairs[start : start + BATCH_SIZE], strict=True)
        batch = tokenizer(list(premises), list(hypotheses), padding=True, truncation=True, return_tensors="pt")
        with torch.inference_mode():
            probabilities += model(**batch).logits.softmax(-1)[:, label_index].tolist()
    return probabilities


if __name__ == "__main__":
    json.dump(compute_entailment(json.load(sys.stdin)), sys.stdout)
