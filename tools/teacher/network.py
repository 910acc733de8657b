"""RoBERTa with a tagging head for each label set, since their conventions differ."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import RobertaModel

from labels import TAGS, Doc

BASE = "FacebookAI/roberta-base"
HEADS = ("scier", "scirex", "tdmsci", "heddes")
WIDTH, START, PAD, END = 128, 0, 1, 2
# On a processor, time is the limit: the top layers are dropped and the lowest ones left as they are.
LAYERS, FROZEN = 10, 2
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BFLOAT16 = DEVICE == "cuda" or torch.cpu._is_avx512_bf16_supported()


class Window(NamedTuple):
    first: int  # index of its first word in the document
    pieces: list[int]
    heads: list[int]  # position of each word's first piece


@cache
def tokenizer() -> Tokenizer:
    return Tokenizer.from_pretrained(BASE)


@cache
def pieces(word: str) -> list[int]:
    return list(tokenizer().encode(word, add_special_tokens=False).ids[:8])


def windows(doc: Doc, width: int = WIDTH) -> Iterator[Window]:
    """Whole sentences, as many as fit; a longer one is cut."""
    window = Window(0, [START], [])
    for first, end in zip(doc.sentences, doc.sentences[1:], strict=False):
        length = sum(len(pieces(w)) for w in doc.words[first:end])
        for at in range(first, end):
            word = pieces(doc.words[at])
            full = len(window.pieces) + length >= width if at == first else len(window.pieces) + len(word) >= WIDTH
            if window.heads and full:
                window.pieces.append(END)
                yield window
                window = Window(at, [START], [])
            window.heads.append(len(window.pieces))
            window.pieces.extend(word)
    if window.heads:
        window.pieces.append(END)
        yield window


def padded(rows: Sequence[Sequence[int]], fill: int) -> torch.Tensor:
    """Few distinct widths keep the matrix library's plans cached."""
    table = np.full((len(rows), -(-max(map(len, rows)) // 8) * 8), fill, np.int64)
    for row, values in zip(table, rows, strict=True):
        row[: len(values)] = values
    return torch.from_numpy(table).to(DEVICE)


class Teacher(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = RobertaModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0, num_hidden_layers=LAYERS, attn_implementation="eager"
        )
        for part in (self.encoder.embeddings, *self.encoder.encoder.layer[:FROZEN]):
            part.requires_grad_(False)
        self.heads = torch.nn.Linear(self.encoder.config.hidden_size, TAGS * len(HEADS))

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """Scores by window, piece, head and tag."""
        with torch.autocast(DEVICE, torch.bfloat16, enabled=BFLOAT16):
            scores: torch.Tensor = self.heads(self.encoder(ids, attention_mask=ids != PAD).last_hidden_state)
        return scores.float().reshape(*ids.shape, len(HEADS), TAGS)

    @torch.no_grad()
    def probabilities(self, docs: Sequence[Doc]) -> list[np.ndarray]:
        """For each document, the probabilities by word, head and tag."""
        out = [np.zeros((len(doc.words), len(HEADS), TAGS), np.float16) for doc in docs]
        queue = [(table, w) for doc, table in zip(docs, out, strict=True) for w in windows(doc)]
        queue.sort(key=lambda item: len(item[1].pieces))
        for at in range(0, len(queue), 12):
            batch = queue[at : at + 12]
            rows = self(padded([w.pieces for _, w in batch], PAD)).softmax(-1).cpu().numpy()
            for row, (table, w) in zip(rows, batch, strict=True):
                table[w.first : w.first + len(w.heads)] = row[w.heads]
        return out


def merge(probabilities: np.ndarray) -> np.ndarray:
    """One probability for each tag. SciER's head knows no metrics, so the two that do share them out first."""
    scier, scirex, tdmsci = (probabilities[:, HEADS.index(name)].astype(np.float32) for name in HEADS[:3])
    metric = (scirex[:, 5:7] + tdmsci[:, 5:7]) / 2 * (1 - scier[:, 3:5].sum(1, keepdims=True))
    merged: np.ndarray = scier * (1 - metric.sum(1, keepdims=True))
    merged[:, 5:7] = metric
    return merged
