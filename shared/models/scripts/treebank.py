"""Reads CoNLL-U trees, and rewrites them the way people type in a chat."""

import gzip
import random
from dataclasses import dataclass, replace
from pathlib import Path

RUN_ON_SHARE = 0.35
RUN_ON_WORDS = 36
KEEP_COMMAS_SHARE = 0.2
DROP_APOSTROPHES_SHARE = 0.5
SHORTHAND_SHARE = 0.15
SHORTHAND = {"you": "u", "your": "ur", "are": "r", "because": "cuz", "please": "pls", "though": "tho"}


@dataclass(frozen=True)
class Word:
    """One word of a tree. The root is its own head."""

    form: str
    tag: str
    head: int
    label: str


type Tree = list[Word]


def read_trees(path: Path) -> list[Tree]:
    """Read a CoNLL-U file, plain or gzipped, leaving out multiword tokens and empty nodes."""
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    trees = []
    for block in data.decode().split("\n\n"):
        rows = [row for row in (line.split("\t") for line in block.split("\n")) if row[0].isdigit()]
        if rows:
            trees.append([Word(row[1], row[4], (int(row[6]) or int(row[0])) - 1, row[7]) for row in rows])
    return trees


def without_punctuation(tree: Tree, *, keep_commas: bool) -> Tree:
    """Drop the punctuation on which nothing depends."""
    heads = {word.head for word in tree}
    kept = [
        i for i, word in enumerate(tree) if word.label != "punct" or i in heads or (keep_commas and word.form == ",")
    ]
    moved = {old: new for new, old in enumerate(kept)}
    return [replace(tree[i], head=moved[tree[i].head]) for i in kept]


def run_on(first: Tree, second: Tree) -> Tree:
    """Join two sentences with no mark between them, which the treebank calls parataxis."""
    root = next(i for i, word in enumerate(first) if word.head == i)
    return first + [
        replace(word, head=root, label="parataxis") if word.head == i else replace(word, head=word.head + len(first))
        for i, word in enumerate(second)
    ]


def respelled(tree: Tree, rng: random.Random) -> Tree:
    """Sometimes drop apostrophes, and sometimes use shorthand."""
    if rng.random() < DROP_APOSTROPHES_SHARE:
        tree = [replace(word, form=word.form.replace("'", "") or word.form) for word in tree]
    if rng.random() < SHORTHAND_SHARE:
        tree = [replace(word, form=SHORTHAND.get(word.form.lower(), word.form)) for word in tree]
    return tree


def has_finite_verb(tree: Tree) -> bool:
    """Tell a sentence from a heading, a greeting or a signature."""
    return any(word.tag in {"VBD", "VBP", "VBZ", "MD"} for word in tree)


def as_chat(trees: list[Tree], rng: random.Random) -> list[Tree]:
    """Rewrite a document's trees unpunctuated and loosely spelled, with some neighbours run together."""
    chat: list[Tree] = []
    for tree in trees:
        typed = respelled(without_punctuation(tree, keep_commas=rng.random() < KEEP_COMMAS_SHARE), rng)
        joinable = chat and len(chat[-1]) + len(typed) <= RUN_ON_WORDS and all(map(has_finite_verb, (chat[-1], typed)))
        if joinable and rng.random() < RUN_ON_SHARE:
            chat[-1] = run_on(chat[-1], typed)
        else:
            chat.append(typed)
    return chat
