"""The timelines of Bundestag members."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from training.corpora.post import Post
from training.corpora.readers import Files, rows

# The corpus lists these members under the wrong party.
_CORRECTED_PARTIES = {"voglerk": "LINKE", "tobiaslindner": "GRÜNE", "c_jung77": "FDP"}
# The scraper glued quoted tweets, link previews, polls and Twitter's notices to the text, with no separator.
_GLUED = re.compile(
    r"\n@\w+\n · |\n · |\n(?P<domain>[\w.-]+\.[a-z]{2,12})(?:\n|$)|\d:\d\d\n[\d.,]+[KM]? views"
    r"|\n[\d.]+%\n|This Tweet is unavailable|The following media includes|Show this thread"
    r"|From \n| and \d+ others?\Z"
)
_REPLY_HEADER = re.compile(r"\AReplying to \n(?:(?:@\w+| and(?: \d+ others?)?| )\n?)+")
_LAST_SENTENCE_END = re.compile(r".*[.!?](?=\s)", re.DOTALL)


def read_bundestag(corpus: str, files: Files) -> Iterator[Post]:
    """Own tweets and retweets (`retweet_of`), with the two overlapping scrapes merged."""
    timelines = {path: content for path, content in files.items() if "/AllTweets_" in path}
    [members] = (content for path, content in files.items() if path not in timelines)
    parties = {line.split(",")[0].lower(): line.split()[-1] for line in members.splitlines() if line}
    parties |= _CORRECTED_PARTIES
    seen: set[tuple[str, str]] = set()
    for path, content in timelines.items():
        account = PurePosixPath(path).stem.lower()
        for row in rows(content):
            if (account, row["PostDate"]) in seen:
                continue
            seen.add((account, row["PostDate"]))
            author = row["Handle"].removeprefix("@").lower()
            yield Post(
                own_words(row["TweetText"]),
                corpus,
                account=account,
                party=parties.get(account),
                retweet_of=None if author == account else author,
            )


def own_words(scraped: str) -> str:
    """The author's text without what was glued on, which may be an opponent's; empty if none is certain."""
    text = _REPLY_HEADER.sub("", scraped)
    glued = _GLUED.search(text)
    if not glued:
        return text
    before = text[: glued.start()]
    if glued["domain"]:
        before = before.rpartition("\n")[0] or before  # the preview's summary
    # Nothing marks where a quoted author's name or a preview's title begins, so the last sentence goes too.
    whole_sentences = _LAST_SENTENCE_END.match(before)
    return whole_sentences[0] if whole_sentences else ""
