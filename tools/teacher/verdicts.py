"""Reads judged-names.txt: what a language model said of each name that some papers seem to use. labelling.md gives the codes."""

import argparse
import json
import unicodedata
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

UNKNOWN = -100
ANYWHERE = "*"  # in place of a file's name, for a term that was judged apart from any paper
NAME, GENERAL, FALSE = range(3)
METHOD, DATASET, METRIC = range(3)
USED, BASELINE, PROPOSED = range(3)


class Answers(NamedTuple):
    verdict: int
    kind: int = UNKNOWN
    role: int = UNKNOWN


CODES = {
    "m": Answers(NAME, METHOD, USED),
    "b": Answers(NAME, METHOD, BASELINE),
    "p": Answers(NAME, METHOD, PROPOSED),
    "x": Answers(NAME, METHOD, USED),
    "d": Answers(NAME, DATASET, USED),
    "D": Answers(NAME, DATASET, PROPOSED),
    "y": Answers(NAME, DATASET, USED),
    "e": Answers(NAME, METRIC, USED),
    "E": Answers(NAME, METRIC, PROPOSED),
    "g": Answers(GENERAL),
    "f": Answers(FALSE),
    "v": Answers(FALSE),
}


def fold(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.removesuffix("s")).lower() if c.isalnum() or c == "+")


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


class Verdicts:
    """The table holds checksums in place of the papers' words. The cases that gen wrote give those back."""

    def __init__(self, evidence: Path) -> None:
        self.codes: dict[str, dict[str, str]] = {}  # by a file's name, and the checksum of a folded name
        for line in Path(__file__).with_name("judged-names.txt").read_text(encoding="utf-8").splitlines():
            if not line.startswith("#"):
                file, judged = line.split("\t")
                self.codes[Path(file).name] = {entry[1:]: entry[0] for entry in judged.split()}
        with evidence.open() as lines:
            self.cases: list[dict] = [json.loads(line) for line in lines]
        self.names: defaultdict[str, list[str]] = defaultdict(list)  # by file
        for case in self.cases:
            self.names[case["file"]].append(case["name"])

    def code(self, file: str, name: str) -> str:
        return self.codes.get(file, {}).get(checksum(fold(name)), "")

    def in_paper(self, case: dict) -> Answers | None:
        return CODES.get(self.code(case["file"], case["name"]))

    def anywhere(self, case: dict) -> Answers | None:
        """Only a paper can tell a role, or what a cell that the prose lacks means."""
        answers = CODES.get(self.code(ANYWHERE, case["name"])) if case["tagged"] and case["kind"] != "task" else None
        return answers._replace(role=UNKNOWN) if answers else None


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints each case that has a verdict: file, name and code.")
    parser.add_argument("evidence", type=Path, help="the evidence.jsonl that gen wrote")
    verdicts = Verdicts(parser.parse_args().evidence)
    for case in verdicts.cases:
        if code := verdicts.code(case["file"], case["name"]) or verdicts.code(ANYWHERE, case["name"]):
            print(case["file"], case["name"], code, sep="\t")


if __name__ == "__main__":
    main()
