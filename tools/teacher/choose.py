"""Chooses the passages that are worth the teacher's time: rich in names not yet seen, with some plain ones."""

import argparse
import json
import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

NAME = re.compile(r"(?<=[ (])[\w-]*[A-Z][\w+-]*")
PASSAGE = 70  # words; the teacher reads about as many at once


class Passage(NamedTuple):
    text: str
    nameless: list[tuple[int, int]]  # character offsets of its formulas and examples


def passages(paper: dict) -> Iterator[Passage]:
    """Runs of neighbouring sentences."""
    data, start, end, words = paper["text"].encode(), 0, 0, 0
    nameless = [(span["start"], span["end"]) for span in paper.get("nameless") or []]
    for sentence in data.splitlines(keepends=True):
        end, words = end + len(sentence), words + sentence.count(b" ") + 1
        if words >= PASSAGE * 0.6:
            within = [(len(data[start:a].decode()), len(data[start:b].decode())) for a, b in nameless if start <= a < end]
            yield Passage(data[start:end].decode(), within)
            start, words = end, 0


def worth(passage: Passage, seen: Counter[str]) -> float:
    words = passage.text.split()
    if len(words) > 2 * PASSAGE or sum(w.isalpha() for w in words) < len(words) / 2:
        return 0
    names = {n for n in NAME.findall(passage.text) if len(n) > 2}
    return math.fsum((2 if n[1:] != n[1:].lower() else 0.7) / (1 + seen[n]) ** 0.4 for n in names) / len(words)


def line(name: str, chosen: list[Passage]) -> str:
    text, nameless = "", []
    for passage in chosen:
        nameless += [(start + len(text), end + len(text)) for start, end in passage.nameless]
        text += passage.text
    return json.dumps({"doc": Path(name).name, "text": text, "nameless": nameless}, ensure_ascii=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="the output of `markergraph train text`")
    parser.add_argument("--rounds", type=int, default=3, help="each takes three passages from every paper")
    args = parser.parse_args()
    random.seed(1)
    with args.text.open() as lines:
        papers = [(p["doc"], list(passages(p))) for p in map(json.loads, lines)]
    seen: Counter[str] = Counter()
    for _ in range(args.rounds):
        for name, left in random.sample(papers, len(papers)):
            if len(left) < 3:
                continue
            sample = random.sample(left, min(len(left), 20))
            chosen = [sample[0], *sorted(sample[1:], key=lambda p: -worth(p, seen))[:2]]
            for passage in chosen:
                left.remove(passage)
                seen.update(set(NAME.findall(passage.text)))
            print(line(name, chosen))


if __name__ == "__main__":
    main()
