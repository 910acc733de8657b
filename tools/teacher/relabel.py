"""Has a model of markergraph label passages itself, and mends its labels as label.py does the teacher's."""

import argparse
import json
import subprocess
from pathlib import Path

from labels import parse
from mend import mend
from verdicts import Verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passages", type=Path, help="the output of choose.py")
    parser.add_argument("evidence", type=Path, help="the evidence.jsonl that gen wrote")
    parser.add_argument("--model", default="", help="the model's file; by default the built-in one")
    args = parser.parse_args()
    verdicts, passages = Verdicts(args.evidence), args.passages.read_bytes()
    tagged = subprocess.run(["markergraph", "tag", "--model", args.model], input=passages, stdout=subprocess.PIPE, check=True).stdout
    for line, answer in zip(passages.splitlines(), tagged.splitlines(), strict=True):
        doc = parse(json.dumps(json.loads(line) | json.loads(answer)))
        print(doc.line(mend(doc, doc.spans, verdicts)))


if __name__ == "__main__":
    main()
