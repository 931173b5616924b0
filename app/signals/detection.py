"""The signals that a text raises by itself, under a site's rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from app.signals.addresses import find_addresses
from app.signals.links import find_bare_links, find_emails, find_urls, is_among
from app.signals.numbers import find_ibans, find_phone_numbers
from app.signals.rules import Rules
from app.signals.signal import Finding, Signal
from app.signals.views import blank_out, views
from app.signals.word_lists import readings

MAX_SPANS = 20
"""Of each signal in one text. More would tell a moderator nothing new."""

# Each reads what those before it have left: an e-mail address ends in a domain, and an IBAN in a number.
_FINDERS = (find_urls, find_emails, find_bare_links, find_ibans, find_phone_numbers, find_addresses)
_LINK_FINDERS = (find_urls, find_bare_links)


def text_signals(text: str, words: Sequence[str], rules: Rules) -> list[Signal]:
    """`words` are the text's `read_words`."""
    links, personal = _find(text, rules.allowed_domains)
    signals = []
    if rules.link != "off":
        signals += [Signal("link", rules.link, start, end, {"host": host}) for start, end, host in links]
    if rules.personal_data != "off":
        signals += [
            Signal("personal_data", rules.personal_data, start, end, {"kind": kind})
            for start, end, kind in personal
        ]
    read = readings(text, words) if rules.word_lists else []
    for name, listed in rules.word_lists.items():
        if listed.action != "off":
            signals += [
                Signal("words", listed.action, start, end, {"list": name, "entry": entry})
                for start, end, entry in _first_apart(listed.matcher.find(read))
            ]
    return signals


def _find(text: str, allowed: Sequence[str]) -> tuple[list[Finding], list[Finding]]:
    links: list[Finding] = []
    personal: list[Finding] = []
    for view in views(text):
        rest = view.text
        for finder in _FINDERS:
            if finder in _LINK_FINDERS:
                found = list(finder(rest))
                links += (view.as_sent(link) for link in found if not is_among(link.what, allowed))
            else:
                found = _first_apart(finder(rest))
                personal += map(view.as_sent, found)
            if found:
                rest = blank_out(rest, found)
    return _first_apart(sorted(links)), _first_apart(sorted(personal))


def _first_apart(findings: Iterable[Finding]) -> list[Finding]:
    """Of findings in the text's order, the first that do not overlap."""

    def apart() -> Iterator[Finding]:
        done = 0
        for finding in findings:
            if finding.start >= done:
                done = finding.end
                yield finding

    return list(islice(apart(), MAX_SPANS))
