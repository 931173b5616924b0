"""Whole comments, model-written and model-labelled.

`comments/` is on what the corpora lack, and `voices/` has each side's jibes in mirror image. `debates/` has
whole comment sections by subject, in every voice. `contrasts/` is on what a filter gets wrong unless it
meets it often, and so is a file elsewhere that says `contrast = true`.

A file holds sections, each with a `verdict` and its `comments`, one a line. A section may give their
political `voice`, or whether they are replies that object (`objects`). In place of comments it may hold
`pairs`: a comment from the left, ` <> `, and its counterpart from the right.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from training.corpora.post import Label, Post, match_key
from training.evaluate.probes.cases import case_texts
from training.invented.sentences import CORPUS, VERDICTS
from training.invented.slots import read_tables
from training.transfer.voices import Voice, voice_labels


def invented_comments() -> list[Post]:
    return _untested(_topics())


def invented_debates() -> list[Post]:
    return _untested(read_tables("debates"))


def invented_contrasts() -> list[Post]:
    return _untested([*read_tables("contrasts"), *(topic for topic in _topics() if topic.get("contrast"))])


def _topics() -> list[dict[str, Any]]:
    return [*read_tables("comments"), *read_tables("voices")]


def _untested(topics: Iterable[Mapping[str, Any]]) -> list[Post]:
    tested = set(map(match_key, case_texts()))
    posts = (post for topic in topics for section in topic["section"] for post in _posts(section))
    return [post for post in posts if match_key(post.text) not in tested]


def _posts(section: Mapping[str, Any]) -> Iterator[Post]:
    def post(text: str, voice: Voice | None) -> Post:
        labels: dict[Label, float] = dict(VERDICTS[section["verdict"]])
        if voice:
            labels.update(voice_labels(voice))
        if "objects" in section:
            labels["objection"] = section["objects"]
        return Post(text, CORPUS, "train", labels)

    for text in section.get("comments", "").strip().splitlines():
        yield post(text, section.get("voice"))
    for pair in section.get("pairs", "").strip().splitlines():
        left, right = pair.split(" <> ")
        yield from (post(left, "L"), post(right, "R"))
