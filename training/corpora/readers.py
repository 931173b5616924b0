"""One reader for each corpus's file format. Each takes the files' texts by their paths."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from training.corpora.post import (
    VALIDATION_SHARE,
    Label,
    Post,
    Split,
    match_key,
    stable_fraction,
    training_split,
)

Files = Mapping[str, str]

_SPELLED_CODE_POINT = re.compile(r"<U\+([0-9A-F]{4,8})>")
_ANONYMISED_MENTION = re.compile(r"\[@([A-Z]{3})\]")
_LOST_EMOJI = re.compile(r"\?{2,}")


def rows(content: str, delimiter: str = ",") -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(content, newline=""), delimiter=delimiter)


def read_germeval(corpus: str, files: Files) -> Iterator[Post]:
    for path, content in files.items():
        # Not CSV: the texts hold bare quotation marks.
        for line in filter(None, content.split("\n")):
            text, coarse, fine = line.rstrip().rsplit("\t", 2)
            text = _SPELLED_CODE_POINT.sub(lambda code: chr(int(code[1], 16)), text.replace("|LBR|", "\n"))
            labels: dict[Label, bool] = {
                "offensive": coarse == "OFFENSE",
                "insult": fine == "INSULT",
                "profanity": fine == "PROFANITY",
                "abuse": fine == "ABUSE",
            }
            yield Post(text, corpus, training_split(text) if "training" in path else "test", labels)


def read_germeval2021(corpus: str, files: Files) -> Iterator[Post]:
    for path, content in files.items():
        # Nothing trains on it: its training file is the check on another kind of comment.
        split: Split = "validation" if "Train" in path else "test"
        for row in rows(content):
            yield Post(row["comment_text"], corpus, split, {"toxic": row["Sub1_Toxic"] == "1"})


def read_gahd(corpus: str, files: Files) -> Iterator[Post]:
    splits: dict[str, Split] = {"train": "train", "dev": "validation", "test": "test"}
    [content] = files.values()
    for row in rows(content):
        yield Post(row["text"], corpus, splits[row["split"]], {"hate": row["label"] == "1"})


def read_gmhp7k(corpus: str, files: Files) -> Iterator[Post]:
    splits: dict[str, Split] = {"train": "train", "val": "validation", "test": "test"}
    [content] = files.values()
    for row in rows(content):
        labels: dict[Label, bool] = {"hostile": row["hs"] == "1", "misogyny": row["m_hs"] == "1"}
        yield Post(row["review_text"], corpus, splits[row["split_hs"]], labels)


def read_harmful_content(corpus: str, files: Files) -> Iterator[Post]:
    """The two years overlap; a comment is violent if either says so. They come with no test labels."""
    comments: dict[str, tuple[str, bool]] = {}
    for content in files.values():
        for row in rows(content, ";"):
            text = _LOST_EMOJI.sub("?", _ANONYMISED_MENTION.sub(r" @\1 ", row["description"])).strip()
            violent = (row.get("VIO") or row["vio"]) not in ("FALSE", "nothing")
            key = match_key(text)
            comments[key] = text, violent or comments.get(key, ("", False))[1]
    for key, (text, violent) in comments.items():
        held_out = stable_fraction(key) >= 1 - VALIDATION_SHARE
        yield Post(text, corpus, "test" if held_out else training_split(text), {"threat": violent})


def read_public_tweets(corpus: str, files: Files) -> Iterator[Post]:
    # The other fields are private persons' data.
    tweets = (json.loads(line) for content in files.values() for line in content.split("\n") if line)
    for text in dict.fromkeys(tweet["tweet"] for tweet in tweets if tweet["language"] == "de"):
        yield Post(text, corpus)


def read_potts(corpus: str, files: Files) -> Iterator[Post]:
    [content] = files.values()
    for tweet in ElementTree.fromstring(content).iter("tweet"):
        yield Post(tweet.text or "", corpus)


def read_word_list(corpus: str, files: Files) -> Iterator[Post]:
    [content] = files.values()
    for word in content.splitlines():
        yield Post(word, corpus)
