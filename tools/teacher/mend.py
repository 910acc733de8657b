"""Mends the teacher's labels where we know better. It learned from papers before 2023, and without their formulas and prompts."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from labels import KINDS, Doc, Span
from verdicts import CODES, NAME, Verdicts

METRIC, TASK = KINDS.index("metric"), KINDS.index("task")
# The public labels have few metrics, and none of these.
NEWER_METRICS = re.compile(
    r"""(?<![\w-])(
      [A-Za-z]+[ ]?@[ ]?(\d+|[kKN])
    | (?i:(success|win|pass|collision|completion|acceptance|hit|false[ ]positive|true[ ]positive|word[ ]error)[ -]?rates?)
    | (?i:log-?loss|exact[ -]match|throughput|latency|perplexity|sensitivity(?=,|[ ]and[ ]specificity)|specificity|dice(?=[ ](?!loss)))
    | G?FLOPs | AUROC | AUPRC | FID | FVD
    )(?![\w@-])""",
    re.VERBOSE,
)
# A name is sought by its spelling only if that is no ordinary word: it has a digit, or a capital after its first letter.
COINED = re.compile(r"[A-Za-z].*[A-Z\d]")
SHORTEST_SOUGHT = 3


def mend(doc: Doc, spans: list[Span], verdicts: Verdicts) -> list[Span]:
    metrics = list(matches(doc, NEWER_METRICS, METRIC))
    spans = [s for s in spans if not (s[2] == METRIC and overlaps(s, metrics))]
    spans = [judged for s in spans if (judged := as_judged(doc, s, verdicts))]
    for span in [*metrics, *judged_names(doc, verdicts)]:
        if not overlaps(span, spans):
            spans.append(span)
    nameless = [(word_at(doc, start), word_at(doc, end), 0) for start, end in doc.nameless]
    return sorted(s for s in spans if not overlaps(s, nameless))


def overlaps(span: Span, others: list[Span]) -> bool:
    return any(span[0] < other[1] and other[0] < span[1] for other in others)


def word_at(doc: Doc, offset: int) -> int:
    return bisect_left(doc.starts, offset)


def matches(doc: Doc, pattern: re.Pattern, kind: int) -> Iterator[Span]:
    return ((word_at(doc, m.start()), word_at(doc, m.end()), kind) for m in pattern.finditer(doc.text))


def as_judged(doc: Doc, span: Span, verdicts: Verdicts) -> Span | None:
    """The span with the kind that was judged for its paper, or None if it was judged false. A task is never judged a name."""
    code = verdicts.code(doc.name, doc.phrase(span))
    if code == "f" and span[2] != TASK:
        return None
    answers = CODES.get(code)
    return (span[0], span[1], answers.kind) if answers and answers.verdict == NAME else span


def judged_names(doc: Doc, verdicts: Verdicts) -> Iterator[Span]:
    """The places of the paper's coined names, the longest first."""
    sought = [name for name in verdicts.names[doc.name] if len(name) >= SHORTEST_SOUGHT and name in doc.text and COINED.match(name)]
    for name in sorted(sought, key=len, reverse=True):
        answers = CODES.get(verdicts.code(doc.name, name))
        if answers and answers.verdict == NAME:
            yield from matches(doc, re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w+-])"), answers.kind)
