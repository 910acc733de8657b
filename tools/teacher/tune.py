"""Tunes the teacher on the public labels and scores it on their dev files. Run again, it resumes."""

import argparse
import random
import re
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from labels import KINDS, Doc, decode, read, scores
from network import DEVICE, HEADS, PAD, Teacher, merge, padded, windows

Example = tuple[list[int], list[int]]  # pieces, and a tag for each (IGNORE within a word)
IGNORE = -100
WINDOWS_PER_STEP = {"scier": 8, "scirex": 1, "tdmsci": 1, "heddes": 1}
# SciREX also calls settings, costs and virtues metrics.
NOT_A_METRIC = re.compile(
    r"learning|dropout|decay|loss|objective|function|complexit|comput|cost|time|speed|size|efficien|robust|abilit"
    r"|converg|overhead|memory|parameter|criteri|performance|^(training|depth|space|\d ?d|.*quality|.*metrics?)$",
    re.IGNORECASE,
)


def examples(docs: list[Doc], name: str) -> list[Example]:
    metric, found = KINDS.index("metric"), []
    for doc in docs:
        if name == "scirex":
            doc.spans = [s for s in doc.spans if s[2] != metric or not NOT_A_METRIC.search(doc.phrase(s))]
        tags = doc.tags()
        for width in (112, 120, 128) if name == "scier" else (128,):
            for w in windows(doc, width):
                answers = np.full(len(w.pieces), IGNORE)
                answers[w.heads] = tags[w.first : w.first + len(w.heads)]
                if name != "scirex" or 2 * metric + 1 in answers or random.random() < 0.1:
                    found.append((w.pieces, answers.tolist()))
    return found


def endless(pool: list[Example]) -> Iterator[Example]:
    """The pool in ever new orders, with short examples joined so that little of a batch is padding."""
    while True:
        pieces: list[int] = []
        answers: list[int] = []
        for more, tags in random.sample(pool, len(pool)):
            if len(pieces) + len(more) > 128:
                yield pieces, answers
                pieces, answers = [], []
            pieces, answers = pieces + more, answers + tags


def tune(labels: Path, work: Path, steps: int) -> Teacher:
    model: Teacher = Teacher().to(DEVICE).train()
    groups = [{"params": model.encoder.encoder.parameters(), "peak": 6e-5}, {"params": model.heads.parameters(), "peak": 1e-3}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    checkpoint, done = work / "tune.checkpoint", 0
    if checkpoint.exists():
        weights, moments, done = torch.load(checkpoint)
        model.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    streams = [endless(examples(read(labels / f"{name}-train.jsonl"), name)) for name in HEADS]
    counts, began = [WINDOWS_PER_STEP[name] for name in HEADS], time.time()
    for step in range(steps):
        batch = [next(stream) for stream, count in zip(streams, counts, strict=True) for _ in range(count)]
        if step < done:
            continue
        found = model(padded([e[0] for e in batch], PAD)).split(counts)
        wanted = padded([e[1] for e in batch], IGNORE).split(counts)
        losses = [torch.nn.functional.cross_entropy(found[h][:, :, h].flatten(0, 1), wanted[h].flatten()) for h in range(len(HEADS))]
        (losses[0] + 0.25 * torch.stack(losses[1:]).sum()).backward()
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min((step + 1) / (0.06 * steps), (steps - step) / (0.94 * steps))
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        if step % 10 == 9:
            print(f"step {step + 1}: loss {losses[0].item():.3f}, {time.time() - began:.0f} s", flush=True)
        if step % 100 == 99:
            torch.save((model.state_dict(), optimiser.state_dict(), step + 1), work / "tune.partial")
            (work / "tune.partial").replace(checkpoint)
    model.eval()
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="folder with scier-, scirex-, tdmsci- and heddes-train.jsonl")
    parser.add_argument("work", type=Path, help="folder for the checkpoint and teacher.pt")
    parser.add_argument("--steps", type=int, default=1100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    random.seed(args.seed)
    torch.manual_seed(args.seed)
    model = tune(args.labels, args.work, args.steps)
    torch.save(model.state_dict(), args.work / "teacher.pt")
    for name in ("scier", "tdmsci"):
        docs = read(args.labels / f"{name}-dev.jsonl")
        print(name, scores(docs, [decode(merge(c)) for c in model.probabilities(docs)]), flush=True)


if __name__ == "__main__":
    main()
