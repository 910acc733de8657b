"""The network that reads tables, as extract/internal/results/network runs it, and its file of weights."""

import json
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH, HIDDEN, LAYERS = 64, 128, 3
WORD_VECTOR, SIDES = 100, 4
CHOICES = ["method", "dataset", "metric", "split", "task", "proposes", "main task"]
MARKS = ["in method", "condition"]
FLAGS = ["score", "own", "headline"]
KINDS = ["comparison", "ablation", "breakdown"]
OUTPUTS = [*CHOICES, *MARKS, *FLAGS, *KINDS, "unused"]

# Some thousand tables are few, so no single feature may be relied on.
# One is dropped for a whole batch, or for one node.
BATCH_DROPOUT, FEATURE_DROPOUT, DROPOUT = 0.15, 0.15, 0.15
# A feature of this many papers counts half. Adam moves rare features as fast as common ones, and would learn papers by heart.
HALF_TRUSTED = 150


@dataclass
class Nodes:
    """The nodes of some graphs, one after the other."""

    features: Tensor  # of all nodes
    weights: Tensor
    counts: Tensor  # how many features each node has
    vectors: Tensor
    links: Tensor
    link_counts: Tensor
    facets: Tensor
    sides: Tensor  # SIDES times the graph, and the side
    namesakes: Tensor  # the same for the nodes of one paper that have one text


def normalise(state: Tensor) -> Tensor:
    return state * torch.rsqrt(state.square().mean(1, keepdim=True) + 1e-5)


def kept(size: int, rate: float) -> Tensor:
    return (torch.rand(size) > rate) / (1 - rate)


def dropped(x: Tensor, rate: float) -> Tensor:
    """Dropout with one mask for each 32nd row, which is several times quicker to draw."""
    mask = kept(32 * x.shape[1], rate).reshape(32, -1)
    return x * mask.repeat((len(x) + 31) // 32, 1)[: len(x)]


def strongest(state: Tensor, groups: Tensor, count: int = 0) -> Tensor:
    """The greatest value of each group in each place, or 0."""
    sizes = torch.bincount(groups, minlength=count)
    return functional.embedding_bag(groups.argsort(), state, sizes.cumsum(0) - sizes, mode="max").relu()


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Linear(WIDTH, HIDDEN)
        self.links = nn.Linear(WIDTH, HIDDEN, bias=False)
        self.siblings = nn.Linear(WIDTH, HIDDEN, bias=False)
        self.sides = nn.Linear(SIDES * WIDTH, HIDDEN, bias=False)
        self.namesakes = nn.Linear(WIDTH, HIDDEN, bias=False)
        self.back = nn.Linear(HIDDEN, WIDTH)

    def forward(self, state: Tensor, nodes: Nodes) -> Tensor:
        graphs = nodes.sides // SIDES
        linked = functional.embedding_bag(nodes.links, state, nodes.link_counts.cumsum(0) - nodes.link_counts, mode="mean")
        sizes = torch.bincount(nodes.facets).clamp(min=1)
        means = state.new_zeros(len(sizes), WIDTH).index_add(0, nodes.facets, state) / sizes[:, None]
        sides = strongest(state, nodes.sides, SIDES * (int(graphs[-1]) + 1))
        graph_of_facet = graphs.new_zeros(len(sizes)).scatter(0, nodes.facets, graphs)
        shared = self.siblings(means) + self.sides(sides.reshape(-1, SIDES * WIDTH)).index_select(0, graph_of_facet)
        namesakes = self.namesakes(strongest(state, nodes.namesakes)).index_select(0, nodes.namesakes)
        change = self.back((self.own(state) + self.links(linked) + shared.index_select(0, nodes.facets) + namesakes).relu())
        return normalise(state + (dropped(change, DROPOUT) if self.training else change))


class Network(nn.Module):
    def __init__(self, papers: Tensor) -> None:
        """Takes how many papers have each feature."""
        super().__init__()
        self.trust = papers / (papers + HALF_TRUSTED)
        self.features = nn.Parameter(0.02 * torch.randn(len(papers), WIDTH))
        self.words = nn.Linear(WORD_VECTOR, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.output = nn.Linear(WIDTH, len(OUTPUTS))

    def forward(self, nodes: Nodes) -> Tensor:
        trust = self.trust * kept(len(self.trust), BATCH_DROPOUT) if self.training else self.trust
        weights = nodes.weights * trust[nodes.features]
        if self.training:
            weights = weights * kept(len(weights), FEATURE_DROPOUT)
        starts = nodes.counts.cumsum(0) - nodes.counts
        state = functional.embedding_bag(nodes.features, self.features, starts, mode="sum", per_sample_weights=weights)
        state = normalise(state + self.words(nodes.vectors))
        if self.training:
            state = dropped(state, DROPOUT)
        for layer in self.layers:
            state = layer(state, nodes)
        return self.output(state)


def matrix(linear: nn.Linear, scale: Tensor | float = 1.0) -> bytes:
    """A linear layer as Go has it: a row for each input, and the biases last."""
    rows = linear.weight.T if linear.bias is None else torch.cat([linear.weight.T, linear.bias[None]])
    return bytes((rows * scale).detach().contiguous().numpy().astype("<f4").tobytes())


def write(file: Path, members: list[Network], features: list[tuple[str, str]], scales: Tensor) -> None:
    """Writes the weights. The features are in order of their names, and the scales calibrate the outputs."""
    vectors = torch.cat([m.features.detach() * m.trust[:, None] for m in members], 1)
    step = float(vectors.abs().max()) / 127
    header = {
        "width": WIDTH,
        "hidden": HIDDEN,
        "layers": LAYERS,
        "members": len(members),
        "step": step,
        "outputs": OUTPUTS,
        "features": [{"name": name, "values": [value for _, value in group]} for name, group in groupby(features, lambda f: f[0])],
    }
    with file.open("wb") as out:
        out.write(json.dumps(header, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
        out.write((vectors / step).round().to(torch.int8).numpy().tobytes())
        for m in members:
            out.write(matrix(m.words))
            for layer in m.layers:
                for linear in (layer.own, layer.links, layer.siblings, layer.sides, layer.namesakes, layer.back):
                    out.write(matrix(linear))
            out.write(matrix(m.output, scales))
