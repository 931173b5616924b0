"""The whole comments in `comments/`: model-written and model-labelled, on topics that the corpora lack.

A file there holds sections, each with a `verdict` and its `comments`, one a line.
"""

from training.corpora.post import Post, match_key
from training.evaluate.probes.cases import case_texts
from training.invented.sentences import CORPUS, VERDICTS
from training.invented.slots import read_tables


def invented_comments() -> list[Post]:
    tested = set(map(match_key, case_texts()))
    return [
        Post(text, CORPUS, "train", VERDICTS[section["verdict"]])
        for topic in read_tables("comments")
        for section in topic["section"]
        for text in filter(None, section["comments"].splitlines())
        if match_key(text) not in tested
    ]
