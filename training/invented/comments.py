"""Whole comments, model-written and model-labelled: `comments/` on what the corpora lack, `voices/` on sides.

A file holds sections, each with a `verdict` and its `comments`, one a line. A section may give their
political `voice`, or whether they are replies that object (`objects`). In place of comments it may hold
`pairs`: a comment from the left, ` <> `, and its mirror image from the right.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from training.corpora.post import Label, Post, match_key
from training.evaluate.probes.cases import case_texts
from training.invented.sentences import CORPUS, VERDICTS
from training.invented.slots import read_tables
from training.transfer.voices import Voice, side_labels


def invented_comments() -> list[Post]:
    tested = set(map(match_key, case_texts()))
    return [
        post
        for folder in ("comments", "voices")
        for topic in read_tables(folder)
        for section in topic["section"]
        for post in _posts(section)
        if match_key(post.text) not in tested
    ]


def _posts(section: Mapping[str, Any]) -> Iterator[Post]:
    def post(text: str, voice: Voice | None) -> Post:
        labels: dict[Label, bool] = dict(VERDICTS[section["verdict"]])
        if voice:
            labels.update(side_labels(voice).items())
        if "objects" in section:
            labels["objection"] = section["objects"]
        return Post(text, CORPUS, "train", labels)

    for text in section.get("comments", "").strip().splitlines():
        yield post(text, section.get("voice"))
    for pair in section.get("pairs", "").strip().splitlines():
        left, right = pair.split(" <> ")
        yield from (post(left, "L"), post(right, "R"))
