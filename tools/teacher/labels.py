"""Label files as words and BIO tags, and back."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

import numpy as np

# Letters and digits part, because the public labels write "VGG 16" where papers write "VGG16".
WORD = re.compile(r"[^\W\d_]+|\d+|\S")
KINDS = ("method", "dataset", "metric", "task")
TAGS = 2 * len(KINDS) + 1  # 0 is outside; kind k begins with 2k + 1 and goes on with 2k + 2
Span = tuple[int, int, int]  # first word, one past the last word, kind


@dataclass
class Doc:
    name: str
    text: str
    words: list[str]  # with a leading space, unless punctuation joins it to the word before
    starts: list[int]  # character offset of each word
    sentences: list[int]  # index of each sentence's first word, then the word count
    spans: list[Span]
    nameless: list[list[int]] = field(default_factory=list)  # character offsets of formulas and examples

    def phrase(self, span: Span) -> str:
        return "".join(self.words[span[0] : span[1]]).strip()

    def tags(self) -> np.ndarray:
        tags = np.zeros(len(self.words), np.int64)
        for first, end, kind in self.spans:
            tags[first:end] = 2 * kind + 2
            tags[first] -= 1
        return tags

    def line(self, spans: Iterable[Span]) -> str:
        """The document as a line of a label file, with these mentions."""
        byte = byte_offsets(self.text)
        mentions = [
            {
                "start": byte[self.starts[first]],
                "end": byte[self.starts[end - 1] + len(self.words[end - 1].strip())],
                "kind": KINDS[kind],
            }
            for first, end, kind in spans
        ]
        record = {"doc": self.name, "kinds": KINDS, "text": self.text, "mentions": mentions}
        return json.dumps(record, ensure_ascii=False)


def byte_offsets(text: str) -> list[int]:
    return [0, *accumulate(len(c.encode()) for c in text)]


def parse(line: str) -> Doc:
    record = json.loads(line)
    doc, last = Doc(record["doc"], record["text"], [], [], [], []), 0
    for match in WORD.finditer(doc.text):
        gap, last = doc.text[last : match.start()], match.end()
        if not doc.words or "\n" in gap:
            doc.sentences.append(len(doc.words))
        spaced = gap or not doc.words or (match[0].isalnum() and doc.words[-1][-1].isalnum())
        doc.words.append(" " + match[0] if spaced else match[0])
        doc.starts.append(match.start())
    doc.sentences.append(len(doc.words))
    doc.nameless = record.get("nameless", [])
    if record.get("mentions"):
        byte = np.array(byte_offsets(doc.text))[doc.starts]
        for m in record["mentions"]:
            first, end = np.searchsorted(byte, m["start"], "right") - 1, np.searchsorted(byte, m["end"])
            doc.spans.append((int(first), int(end), KINDS.index(m["kind"])))
    return doc


def read(path: Path) -> list[Doc]:
    with path.open() as lines:
        return [parse(line) for line in lines]


def decode(probabilities: np.ndarray) -> list[Span]:
    """The likeliest well-formed spans, given each word's probability of each tag."""
    allowed = np.zeros((TAGS, TAGS), np.float32)
    for inside in range(2, TAGS, 2):
        allowed[:, inside] = -1e4
        allowed[inside - 1 : inside + 1, inside] = 0
    best, back = allowed[0].copy(), []
    best[1:] = -1e4
    for row in np.log(probabilities.astype(np.float32) + 1e-6):
        paths = best[:, None] + allowed
        back.append(paths.argmax(0))
        best = paths.max(0) + row
    tag, end = int(best.argmax()), 0
    spans: list[Span] = []
    for at in reversed(range(len(back))):
        if tag:
            end = end or at + 1
        if tag % 2:
            spans.append((at, end, tag // 2))
            end = 0
        tag = int(back[at][tag])
    return spans[::-1]


def scores(docs: Sequence[Doc], found: Sequence[Sequence[Span]]) -> dict[str, float]:
    """Exact-span F1 of each kind that the documents label, and of methods and datasets together."""
    right: Counter[int] = Counter()
    total: Counter[int] = Counter()
    for doc, spans in zip(docs, found, strict=True):
        right.update(span[2] for span in set(doc.spans) & set(spans))
        total.update(span[2] for span in [*doc.spans, *spans])
    labelled = sorted({span[2] for doc in docs for span in doc.spans})
    groups = {KINDS[k]: [k] for k in labelled} | {"method+dataset": [k for k in labelled if k < 2]}
    return {name: round(2 * sum(right[k] for k in ks) / max(1, sum(total[k] for k in ks)), 3) for name, ks in groups.items()}
