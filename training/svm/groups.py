"""Invented sentences about groups, since GermEval names groups mostly to attack them."""

import re
from itertools import islice

from training.corpora.post import Post
from training.invented.sentences import invented_posts
from training.invented.slots import group_names

# For each real text.
HARMLESS_SHARE = 0.4
HATEFUL_SHARE = 0.08


def sentences_about_groups(real_texts: int) -> list[Post]:
    names_a_group = re.compile(rf"\b(?:{'|'.join(map(re.escape, group_names()))})", re.IGNORECASE).search
    posts = invented_posts()
    harmless = (post for post in posts if not post.labels["offensive"] and names_a_group(post.text))
    hateful = (post for post in posts if post.labels.get("hate"))
    return [
        *islice(harmless, int(HARMLESS_SHARE * real_texts)),
        *islice(hateful, int(HATEFUL_SHARE * real_texts)),
    ]
