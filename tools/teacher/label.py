"""Has the tuned teacher label chosen.jsonl, a chunk at a time. Run again, it resumes; several may run at once."""

import argparse
from pathlib import Path

import torch

from labels import decode, parse
from mend import mend
from network import BFLOAT16, DEVICE, Teacher, merge
from verdicts import Verdicts

CHUNK = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="folder with teacher.pt, chosen.jsonl and evidence.jsonl; it gets silver/")
    parser.add_argument("--share", type=int, nargs=2, default=(0, 1), metavar=("I", "N"), help="label every Nth chunk from the Ith")
    args = parser.parse_args()
    model = Teacher()
    model.load_state_dict(torch.load(args.work / "teacher.pt"))
    model.to(DEVICE, torch.bfloat16 if BFLOAT16 else torch.float32).eval()
    with (args.work / "chosen.jsonl").open() as file:
        lines = list(file)
    (args.work / "silver").mkdir(exist_ok=True)
    verdicts = Verdicts(args.work / "evidence.jsonl")
    for at in range(CHUNK * args.share[0], len(lines), CHUNK * args.share[1]):
        path = args.work / "silver" / f"{at:06}.jsonl"
        if path.exists():
            continue
        docs = [parse(line) for line in lines[at : at + CHUNK]]
        labelled = (doc.line(mend(doc, decode(merge(c)), verdicts)) + "\n" for doc, c in zip(docs, model.probabilities(docs), strict=True))
        path.with_suffix(".partial").write_text("".join(labelled))
        path.with_suffix(".partial").replace(path)
        print(path.name, flush=True)


if __name__ == "__main__":
    main()
