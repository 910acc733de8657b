"""Trains the networks that read tables, on what extract/internal/results/gen wrote to WORK.

Each network is kept in WORK as it is done, so a run that was stopped goes on. Delete them to train anew.
"""

import argparse
import random
import zlib
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import table_examples
from table_examples import Batch, Example
from table_network import KINDS, OUTPUTS, Network, write

BATCH = 4  # papers
RATE, FEATURE_RATE, DECAY = 3e-3, 6e-3, 0.3


def logits(output: Tensor, cells: Tensor) -> Tensor:
    row = torch.cat([output.new_zeros(1), output.flatten()])
    return row.index_select(0, cells.flatten() + 1).reshape(cells.shape).sum(1)


def masses(output: Tensor, b: Batch) -> Tensor:
    """For each choice, the probability of its wrong, its alike and its exact options."""
    choice = torch.repeat_interleave(b.option_counts)
    options = logits(output, b.option_cells)
    greatest = options.new_zeros(len(b.option_counts)).scatter_reduce(0, choice, options.detach(), "amax", include_self=False)
    sums = options.new_zeros(3 * len(greatest)).index_add(0, 3 * choice + b.option_grades, (options - greatest[choice]).exp())
    return functional.normalize(sums.reshape(-1, 3), p=1)


def loss(output: Tensor, b: Batch) -> Tensor:
    """An exact candidate is best, and one that is alike is half right."""
    mass = masses(output, b) + 1e-9
    choices = -(mass[:, 2].log() + mass[:, 1:].sum(1).log()) / 2
    flags = functional.binary_cross_entropy_with_logits(logits(output, b.flag_cells), b.flag_answers, reduction="none")
    return (choices @ b.choice_weights + flags @ b.flag_weights) / BATCH


def train(examples: list[Example], papers: Tensor, epochs: int, seed: int) -> Network:
    torch.manual_seed(seed)
    order = random.Random(seed)
    network = Network(papers)
    others = [p for name, p in network.named_parameters() if name != "features"]
    optimiser = torch.optim.AdamW([{"params": [network.features]}, {"params": others}], weight_decay=DECAY, fused=True)
    steps = len(examples) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [FEATURE_RATE, RATE], epochs * steps, pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for epoch in range(epochs):
        order.shuffle(examples)
        total = 0.0
        for step in range(steps):
            b = table_examples.batch(examples[step * BATCH : (step + 1) * BATCH])
            value = loss(network(b.nodes), b)
            optimiser.zero_grad()
            value.backward()
            optimiser.step()
            schedule.step()
            total += value.item()
        print(f"network {seed}, epoch {epoch + 1}: loss {total / steps:.3f}", flush=True)
    return network


def calibrate(output: Tensor, b: Batch) -> Tensor:
    """Temperature scaling (Guo et al., 2017): the factor for each output under which the held-out answers are likeliest."""
    scales = torch.ones(len(OUTPUTS), requires_grad=True)
    shared = torch.tensor([OUTPUTS.index(KINDS[0] if name in KINDS else name) for name in OUTPUTS])
    optimiser = torch.optim.Adam([scales], 0.03)
    for _ in range(40):
        optimiser.zero_grad()
        loss(output * scales[shared], b).backward()
        optimiser.step()
    return scales.detach()[shared]


def report(output: Tensor, b: Batch) -> None:
    """Prints how often each question is answered rightly."""
    right: dict[str, float] = defaultdict(float)
    asked: dict[str, float] = defaultdict(float)
    options = logits(output, b.option_cells).split(b.option_counts.tolist())
    grades = b.option_grades.split(b.option_counts.tolist())
    chosen = [float(grade[option.argmax()] > 0) for option, grade in zip(options, grades, strict=True)]
    flags = ((logits(output, b.flag_cells) > 0) == b.flag_answers.bool()).tolist()
    outputs = torch.cat([b.choice_outputs, b.flag_cells[:, 0] % len(OUTPUTS)]).tolist()
    for at, is_right, weight in zip(outputs, chosen + flags, torch.cat([b.choice_weights, b.flag_weights]).tolist(), strict=True):
        name = "kind" if OUTPUTS[at] in KINDS else OUTPUTS[at]
        right[name] += weight * is_right
        asked[name] += weight
    print("held out:", ", ".join(f"{name} {right[name] / asked[name]:.3f}" for name in sorted(asked)), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--members", type=int, default=3)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--share", type=float, default=1, help="train on this share of the papers, for a learning curve")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    examples, features, papers = table_examples.read(arguments.work)
    training = [e for e in examples if not e.held_out and zlib.adler32(e.file.encode()) % 100 < 100 * arguments.share]
    held_out = table_examples.batch([e for e in examples if e.held_out])
    print(f"{len(training)} papers to train on, {len(features)} features", flush=True)
    members, outputs = [], []
    for seed in range(arguments.members):
        checkpoint = arguments.work / f"tables-{seed}.pt"
        if not checkpoint.exists():
            torch.save(train(training, papers, arguments.epochs, seed).state_dict(), checkpoint)
        members.append(Network(papers).eval())
        members[-1].load_state_dict(torch.load(checkpoint))
        with torch.no_grad():
            outputs.append(members[-1](held_out.nodes))
        report(torch.stack(outputs).mean(0), held_out)
    mean = torch.stack(outputs).mean(0)
    scales = calibrate(mean, held_out)
    print(f"held-out loss {float(loss(mean * scales, held_out)) * BATCH / sum(e.held_out for e in examples):.3f}")
    write(arguments.weights, members, features, scales)


if __name__ == "__main__":
    main()
