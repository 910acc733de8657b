"""Trains the judge on the features that extract/internal/judge/gen wrote, and on judged-names.txt."""

import argparse
import math
import zlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from verdicts import UNKNOWN, Answers, Verdicts, fold

# These agree with extract/internal/judge/network.go and words.go.
ROWS, MEMBERS, UNITS, QUESTIONS, CHOICES, STEPS_PER_UNIT = 1 << 16, 4, 64, 3, 3, 4096
EPOCHS, BATCH, FOLDS = 8, 256, 5
WORD_DROPOUT = 0.3
# A term that was judged apart from any paper gives at most so many examples, or "Adam" would outweigh all rare names.
MOST_PER_TERM = 8


@dataclass
class Examples:
    cases: list[dict]
    numbers: torch.Tensor
    words: list[np.ndarray]  # for each case, rows and weights
    answers: torch.Tensor  # for each case and question


def read_examples(work: Path) -> Examples:
    verdicts = Verdicts(work / "evidence.jsonl")
    cases = verdicts.cases
    numbers = np.fromfile(work / "numbers.bin", np.float32).reshape(len(cases), -1)
    words = np.split(np.fromfile(work / "words.bin", np.float32).reshape(-1, 2), np.cumsum([c["words"] for c in cases]))
    taken: Counter[str] = Counter()
    chosen: list[tuple[int, Answers]] = []
    for at, case in enumerate(cases):
        answers = verdicts.in_paper(case)
        case["in_paper"] = answers is not None
        if answers is None and taken[fold(case["name"])] < MOST_PER_TERM and (answers := verdicts.anywhere(case)):
            taken[fold(case["name"])] += 1
        if answers is not None:
            chosen.append((at, answers))
    places = [at for at, _ in chosen]
    return Examples(
        [cases[at] for at in places], torch.from_numpy(numbers[places]), [words[at] for at in places], torch.tensor([a for _, a in chosen])
    )


class Judge(torch.nn.Module):
    """Several small networks side by side, which share the words' weights. Each learns alone, and their mean decides."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = torch.nn.Linear(inputs, MEMBERS * UNITS)
        self.second = torch.nn.Parameter(torch.randn(MEMBERS, UNITS, QUESTIONS * CHOICES) / UNITS)
        self.bias = torch.nn.Parameter(torch.zeros(QUESTIONS * CHOICES))
        self.words = torch.nn.EmbeddingBag(ROWS, QUESTIONS * CHOICES, mode="sum", sparse=True)
        torch.nn.init.zeros_(self.words.weight)

    def forward(self, data: Examples, batch: np.ndarray) -> torch.Tensor:
        """Scores by example, member, question and choice."""
        drop = torch.nn.functional.dropout
        words = torch.from_numpy(np.concatenate([data.words[at] for at in batch]))
        starts = torch.tensor([0, *(len(data.words[at]) for at in batch[:-1])]).cumsum(0)
        wide = self.words(words[:, 0].long(), starts, drop(words[:, 1].contiguous(), WORD_DROPOUT, self.training))
        between = drop(self.first(drop(data.numbers[batch], 0.1, self.training)).relu(), 0.3, self.training)
        deep = torch.einsum("bmu,muo->bmo", between.reshape(-1, MEMBERS, UNITS), self.second)
        return (deep + self.bias + wide[:, None]).reshape(-1, MEMBERS, QUESTIONS, CHOICES)

    def encode(self) -> bytes:
        first = torch.cat([self.first.weight.T, self.first.bias[None]])
        second = torch.cat([self.second.flatten(0, 1) / MEMBERS, self.bias[None]])
        steps = torch.cat([m.flatten() for m in (first, second, self.words.weight)]).detach() * STEPS_PER_UNIT
        return bytes(steps.round().clamp(-32767, 32767).numpy().astype("<i2").tobytes())


def fit(data: Examples, places: np.ndarray) -> Judge:
    judge = Judge(data.numbers.shape[1])
    deep = torch.optim.AdamW([*judge.first.parameters(), judge.second, judge.bias], 4e-3, weight_decay=0.1)
    wide = torch.optim.SGD(judge.words.parameters(), 4.0)
    batches = math.ceil(len(places) / BATCH)
    schedules = [torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.02, EPOCHS * batches) for optimiser in (deep, wide)]
    for _ in range(EPOCHS):
        for batch in np.array_split(np.random.permutation(places), batches):
            wanted = data.answers[batch][:, None].expand(-1, MEMBERS, -1).flatten()
            loss = torch.nn.functional.cross_entropy(judge(data, batch).reshape(-1, CHOICES), wanted, ignore_index=UNKNOWN, reduction="sum")
            (loss / len(batch) / MEMBERS).backward()
            for schedule in schedules:
                schedule.optimizer.step()
                schedule.optimizer.zero_grad()
                schedule.step()
    judge.eval()
    return judge


def cross_validate(data: Examples, folds: int) -> None:
    """Prints how the judge does on papers that it has not seen."""
    part = np.array([zlib.crc32(c["file"].encode()) % FOLDS for c in data.cases])
    tested = np.array([c["in_paper"] for c in data.cases]) & (part < folds)
    probabilities = np.zeros((len(part), QUESTIONS, CHOICES))
    for left_out in range(folds):
        judge, batch = fit(data, np.flatnonzero(part != left_out)), np.flatnonzero(part == left_out)
        probabilities[batch] = judge(data, batch).mean(1).softmax(-1).detach().numpy()
    answers, tagged = data.answers.numpy(), np.array([c["tagged"] > 0 and c["kind"] != "task" for c in data.cases])
    for title, group in (("tagged", tested & tagged), ("new", tested & ~tagged)):
        is_name = group & (answers[:, 0] == 0)
        for least in (0.3, 0.4, 0.5, 0.6, 0.7):
            listed = group & (answers[:, 0] != UNKNOWN) & (probabilities[:, 0, 0] >= least)
            precision, recall = (listed & is_name).sum() / listed.sum(), (listed & is_name).sum() / is_name.sum()
            print(f"{title}, from {least}: precision {precision:.3f}, recall {recall:.3f} of {is_name.sum()}")
    for question, title in ((1, "kind"), (2, "role")):
        asked = tested & (answers[:, question] != UNKNOWN)
        print(f"{title}: {(probabilities[asked, question].argmax(1) == answers[asked, question]).mean():.3f} of {asked.sum()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that gen wrote")
    parser.add_argument("weights", type=Path, help="the file to write: extract/internal/judge/judge.weights")
    parser.add_argument("--folds", type=int, default=FOLDS, help=f"test on so many of {FOLDS} parts of the papers first")
    args = parser.parse_args()
    np.random.seed(1)
    torch.manual_seed(1)
    data = read_examples(args.work)
    print(f"{len(data.cases)} examples of {data.numbers.shape[1]} numbers")
    if args.folds:
        cross_validate(data, args.folds)
    header = (args.work / "header.txt").read_bytes()
    args.weights.write_bytes(header + fit(data, np.arange(len(data.cases))).encode())


if __name__ == "__main__":
    main()
