"""Reads what extract/internal/results/gen writes, and makes batches of it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from table_network import CHOICES, FLAGS, KINDS, MARKS, OUTPUTS, SIDES, WORD_VECTOR, Nodes

# A feature of fewer papers would only learn those by heart.
LEAST_PAPERS = 4
# The most nodes whose outputs add up to the logit of an option, and of a flag.
BASE, PATH = 3, 9
# A flag is one answer among a number's twenty, and would be learned last.
FLAG_WEIGHT = 2

Arrays = dict[str, np.ndarray]


@dataclass
class Example:
    """A paper, whose graphs inform each other."""

    file: str
    held_out: bool
    graphs: list[Arrays]


@dataclass
class Batch:
    """An answer's logit is the sum of some cells of the network's output, which is taken as one long row."""

    nodes: Nodes
    # The options of all choices, one after the other.
    option_cells: Tensor  # BASE for each; -1 stands for none
    option_grades: Tensor  # 2 for exact, 1 for alike, 0 for wrong
    option_counts: Tensor  # for each choice
    choice_outputs: Tensor
    choice_weights: Tensor
    # The questions of yes or no.
    flag_cells: Tensor
    flag_answers: Tensor
    flag_weights: Tensor


def cells(nodes: list[int], output: str, width: int = BASE) -> list[int]:
    return [n * len(OUTPUTS) + OUTPUTS.index(output) for n in nodes] + [-1] * (width - len(nodes))


def choices_of(graph: dict[str, Any]) -> Arrays:
    """The questions of a table share one weight, so that a large table counts for no more than a small one."""
    options, grades, outputs, weights = [np.zeros((0, BASE), np.int32)], [np.zeros(0, np.int8)], [], []
    scores = [q for q in graph["questions"] if q["choices"]]
    for q in scores:
        for output, choice in q["choices"].items():
            some = np.full((len(q["candidates"] or []) + 1, BASE), -1, np.int32)
            some[:-1, 0] = np.array(q["candidates"] or []) * len(OUTPUTS) + OUTPUTS.index(output)
            some[-1] = cells(q["base"], output)
            grade = np.zeros(len(some), np.int8)
            grade[choice["alike"]], grade[choice["exact"]] = 1, 2
            options.append(some)
            grades.append(grade)
            outputs.append(CHOICES.index(output))
            weights.append(1 / len(scores))
    if graph["kind"]:
        options.append(np.array([cells([0], kind) for kind in KINDS], np.int32))
        grades.append(np.array([2 * (kind == graph["kind"]) for kind in KINDS], np.int8))
        outputs.append(OUTPUTS.index(KINDS[0]))
        weights.append(1)
    return {
        "option_cells": np.concatenate(options),
        "option_grades": np.concatenate(grades),
        "option_counts": np.array([len(g) for g in grades[1:]], np.int64),
        "choice_outputs": np.array(outputs, np.int64),
        "choice_weights": np.array(weights, np.float32),
    }


def flags_of(graph: dict[str, Any]) -> Arrays:
    rows: list[tuple[list[int], bool, float]] = []
    for q in graph["questions"]:
        rows += [(cells(q["path"], flag, PATH), q["flags"][flag], FLAG_WEIGHT) for flag in FLAGS if flag in (q["flags"] or {})]
        for mark in MARKS if q["marks"] else []:
            rows += [(cells([n], mark, PATH), answer == "yes", 1) for answer, nodes in q["marks"][mark].items() for n in nodes or []]
    return {
        "flag_cells": np.array([c for c, _, _ in rows], np.int32).reshape(-1, PATH),
        "flag_answers": np.array([answer for _, answer, _ in rows], np.float32),
        "flag_weights": np.array([weight / len(graph["questions"]) for _, _, weight in rows], np.float32),
    }


def read(work: Path) -> tuple[list[Example], list[tuple[str, str]], Tensor]:
    """Returns the examples, the features that are common enough to learn, and how many papers have each."""
    listed = [json.loads(line) for line in (work / "features.jsonl").open()]
    kept = sorted((f["name"], f["value"], i) for i, f in enumerate(listed) if f["papers"] >= LEAST_PAPERS)
    rows = np.full(len(listed), -1, np.int32)
    rows[[i for _, _, i in kept]] = np.arange(len(kept))
    features, weights = rows[np.fromfile(work / "features.bin", "<i4")], np.fromfile(work / "weights.bin", "<f4")
    vectors = np.fromfile(work / "vectors.bin", "<f4").reshape(-1, WORD_VECTOR)
    examples: dict[str, Example] = {}
    feature = node = 0
    for line in (work / "graphs.jsonl").open():
        graph = json.loads(line)
        nodes = graph["nodes"]
        owners = np.repeat(np.arange(len(nodes)), [n["features"] for n in nodes])
        own = slice(feature, feature + len(owners))
        known = features[own] >= 0
        arrays = {
            "features": features[own][known],
            "weights": weights[own][known],
            "counts": np.bincount(owners[known], minlength=len(nodes)),
            "vectors": vectors[node : node + len(nodes)],
            "links": np.array([link for n in nodes for link in n["links"]], np.int64),
            "link_counts": np.array([len(n["links"]) for n in nodes]),
            "facets": np.array([n["facet"] for n in nodes]),
            "sides": np.array([n["side"] for n in nodes]),
            "namesakes": np.array([n["namesake"] for n in nodes]),
        }
        paper = examples.setdefault(graph["file"], Example(graph["file"], graph["held_out"], []))
        paper.graphs.append(arrays | choices_of(graph) | flags_of(graph))
        feature, node = own.stop, node + len(nodes)
    return list(examples.values()), [(name, value) for name, value, _ in kept], torch.tensor([listed[i]["papers"] for _, _, i in kept])


def batch(examples: list[Example]) -> Batch:
    parts: list[Arrays] = []
    nodes = facets = namesakes = 0
    for example in examples:
        for a in example.graphs:
            moved = {"links": nodes, "facets": facets, "sides": SIDES * len(parts), "namesakes": namesakes}
            part = a | {name: a[name] + offset for name, offset in moved.items()}
            for name in ("option_cells", "flag_cells"):
                part[name] = np.where(a[name] < 0, -1, a[name] + nodes * len(OUTPUTS))
            parts.append(part)
            nodes, facets = nodes + len(a["sides"]), facets + int(a["facets"].max()) + 1
        namesakes += max(int(a["namesakes"].max()) for a in example.graphs) + 1
    joined = {name: torch.from_numpy(np.concatenate([p[name] for p in parts])) for name in parts[0]}
    joined["features"] = joined["features"].long()
    return Batch(Nodes(**{name: joined.pop(name) for name in Nodes.__dataclass_fields__}), **joined)
