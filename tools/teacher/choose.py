"""Chooses the passages that are worth the teacher's time: rich in names not yet seen, with some plain ones."""

import argparse
import json
import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

NAME = re.compile(r"(?<=[ (])[\w-]*[A-Z][\w+-]*")
PASSAGE = 70  # words; the teacher reads about as many at once


def passages(text: str) -> Iterator[str]:
    """Runs of neighbouring sentences."""
    run: list[str] = []
    for sentence in text.splitlines():
        run.append(sentence)
        if sum(s.count(" ") + 1 for s in run) >= PASSAGE * 0.6:
            yield "\n".join(run) + "\n"
            run = []


def worth(passage: str, seen: Counter[str]) -> float:
    words = passage.split()
    if len(words) > 2 * PASSAGE or sum(w.isalpha() for w in words) < len(words) / 2:
        return 0
    names = {n for n in NAME.findall(passage) if len(n) > 2}
    return math.fsum((2 if n[1:] != n[1:].lower() else 0.7) / (1 + seen[n]) ** 0.4 for n in names) / len(words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="the output of `markergraph train text`")
    parser.add_argument("work", type=Path, help="folder for chosen.jsonl")
    parser.add_argument("--rounds", type=int, default=3, help="each takes three passages from every paper")
    args = parser.parse_args()
    random.seed(1)
    with args.text.open() as lines:
        papers = [(p["doc"], list(passages(p["text"]))) for p in map(json.loads, lines)]
    seen: Counter[str] = Counter()
    with (args.work / "chosen.jsonl").open("w") as out:
        for _ in range(args.rounds):
            for name, left in random.sample(papers, len(papers)):
                if len(left) < 3:
                    continue
                sample = random.sample(left, min(len(left), 20))
                chosen = [sample[0], *sorted(sample[1:], key=lambda p: -worth(p, seen))[:2]]
                for passage in chosen:
                    left.remove(passage)
                    seen.update(set(NAME.findall(passage)))
                print(json.dumps({"doc": name, "text": "".join(chosen)}, ensure_ascii=False), file=out)


if __name__ == "__main__":
    main()
