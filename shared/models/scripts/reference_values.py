"""Prints what PyTorch makes of a few texts in floats, for the Rust tests to compare with."""

import argparse
import json
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoModelForSequenceClassification

QUERY = "Where does Maya live?"
PASSAGES = [
    "Maya: I finally moved to Lisbon last week, and the new flat has a view of the river!",
    "my sister's café serves naïve little pastries 🙂",
    "我上个月搬到了上海。",
]


class Model:
    def __init__(self, folder: Path, *, classifier: bool) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.network = (AutoModelForSequenceClassification if classifier else AutoModel).from_pretrained(folder)

    def run(self, *texts: str) -> torch.Tensor:
        row = self.tokenizer.encode(*texts)
        return self.network(torch.tensor([row.ids]), token_type_ids=torch.tensor([row.type_ids]))[0][0]

    def embed(self, text: str) -> list[float]:
        return rounded(torch.nn.functional.normalize(self.run(text).mean(0), dim=0))


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 4) for value in values.tolist()]


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("models", type=Path, help="folder with a folder for each model, holding its config and weights")
    models = cli.parse_args().models
    e5 = Model(models / "e5-small-v2", classifier=False)
    multilingual = Model(models / "paraphrase-multilingual-MiniLM-L12-v2", classifier=False)
    reranker = Model(models / "ms-marco-MiniLM-L6-v2", classifier=True)
    values = {
        "query": QUERY,
        "passages": PASSAGES,
        "e5": [e5.embed(f"query: {QUERY}"), *(e5.embed(f"passage: {text}") for text in PASSAGES)],
        "multilingual": [multilingual.embed(text) for text in (QUERY, *PASSAGES)],
        "logits": [rounded(reranker.run(QUERY, text))[0] for text in PASSAGES],
    }
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in values.items())
    print("{\n" + ",\n".join(lines) + "\n}")


if __name__ == "__main__":
    main()
