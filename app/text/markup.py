"""HTML, BBCode and Markdown, blanked out in place so that every offset stays."""

import re
from collections import defaultdict

HIDDEN = "\u200b"
"""Fills the place of what is not displayed. Words join across it."""

Stretch = tuple[int, int]

# Stands for inline markup until it is known whether that markup borders on a link.
_SEAM = "\u2063"
_MAYBE_MARKUP = re.compile(r"[<>\[*~_`|#&]")

_HTML_BLOCKS = """article aside blockquote body br caption center dd details div dl dt figcaption figure
    footer h1 h2 h3 h4 h5 h6 head header hr html img li link meta ol p pre section summary table tbody td
    tfoot th thead title tr ul"""
_HTML_INLINE = """a abbr b bdi big cite code del dfn em font i ins kbd mark o:p q s samp small span spoiler
    strike strong sub sup time tt u var wbr"""
_BBCODE_BLOCKS = """* align br center h1 h2 h3 hr indent justify left li list ol p quote right table td th tr
    ul zitat"""
_BBCODE_INLINE = """b bgcolor code color colour del email font highlight i img ispoiler mention s size spoiler
    strike sub sup tt u url user"""
_BLOCKS = frozenset(f"{_HTML_BLOCKS} {_BBCODE_BLOCKS}".split())
_QUOTATIONS = frozenset({"blockquote", "quote", "zitat"})


def _any_of(*names: str) -> str:
    return "|".join(map(re.escape, " ".join(names).split()))


# Known tags with well-formed attributes only: "<du Depp>" and "[b Depp]" are displayed as they stand.
# Each search for an end stops at the next start, which keeps the time linear.
_TAG = re.compile(
    rf"""
      <!-- (?:(?!<!--).)*? -->
    | <(?P<code>style|script)\b[^<>]*+> (?:(?!<(?P=code)).)*? </(?P=code)\s*+>
    | </?(?P<html>{_any_of(_HTML_BLOCKS, _HTML_INLINE)})
      (?:\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+ \s*+/?>
    | \[/?(?P<bbcode>{_any_of(_BBCODE_BLOCKS, _BBCODE_INLINE)}) (?P<value>(?:[ ]\w++)?=[^\[\]\n]*+)? \]
    """,
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
_MARKDOWN_LINK = re.compile(
    r"""\[(?P<label>[^\[\]\n]*+)\]
        \( (?:https?://|mailto:|[/\#]|[\w-]++\.\w) (?:[^\s()]|\([^\s()]*+\))*+ (?:[ ]"[^"()\n]*+")? \)""",
    re.VERBOSE,
)
# Not ">50 %", ">:(" or ">>so zitiert<<".
_QUOTED_LINE = re.compile(
    r"(?<![^\n\r])(?P<marks>(?:[ \t]*+(?:>|&gt;))++)(?![\d:;=!]|[._]<|[^\n\r]*<<)[^\n\r]*+"
)
_HEADING = re.compile(r"(?<![^\n\r])#{1,6}(?= )")


def _emphasis(mark: str) -> re.Pattern[str]:
    """Around words, or around part of one. Marks in two different words are masks: "Sch**ß A**loch"."""
    whole, sign = re.escape(mark), re.escape(mark[0])
    around_words = rf"(?<![^\W_]{whole})(?!\s)(?:(?!{whole}).)++(?<!\s){whole}(?![^\W_])"
    # Single asterisks inside a word are masks more often than not: "Tr*tt*l".
    in_a_word = "" if mark == "*" else rf"|[^\s{sign}]++{whole}"
    return re.compile(rf"{whole}(?<!{sign}{whole})(?!{sign})(?:{around_words}{in_a_word})(?!{sign})")


_EMPHASES = {mark: _emphasis(mark) for mark in ("***", "**", "*", "__", "~~", "||", "```", "`")}
_ADDRESS = re.compile(r"://|www\.|\w\.[a-z]{2,4}/|(?<!\w)@\w|@[\w-]++\.\w", re.IGNORECASE)
_CHUNK = re.compile(r"\S+")
_SEAMS = re.compile(f"({_SEAM}+)")


def hide_markup(text: str) -> tuple[str, list[Stretch]]:
    """The text with blocks set off by line ends and other markup HIDDEN, and its block quotations."""
    if not _MAYBE_MARKUP.search(text):
        return text, []
    shown, quotations = _hide_tags(text) if "<" in text or "[" in text else (text, [])
    if ">" in shown or "&gt;" in shown:
        quotations += [line.span() for line in _QUOTED_LINE.finditer(shown)]
        shown = _QUOTED_LINE.sub(_hide_quotation_marks, shown)
    if "# " in shown:
        shown = _HEADING.sub(lambda marks: " " * len(marks[0]), shown)
    if "](" in shown:
        shown = _MARKDOWN_LINK.sub(_hide_target, shown)
    for mark in _EMPHASES:
        if mark in shown:
            shown = _hide_emphasis(shown, mark)
    if _SEAM in shown:
        shown = _CHUNK.sub(_set_off_addresses, shown)
    return shown, quotations


def _hide_tags(text: str) -> tuple[str, list[Stretch]]:
    tags = [(tag, (tag["html"] or tag["bbcode"] or "").lower()) for tag in _TAG.finditer(text)]
    last_closed = {name: tag.start() for tag, name in tags if tag[0][1] == "/"}
    opened: defaultdict[str, list[int]] = defaultdict(list)
    quotations, parts, done = [], [], 0
    for tag, name in tags:
        if tag["value"] and last_closed.get(name, 0) <= tag.start():
            continue  # a forum displays an unclosed tag, and with it the words of its value
        if name in _QUOTATIONS and tag[0][1] != "/":
            opened[name].append(tag.start())
        elif opened[name]:
            quotations.append((opened[name].pop(), tag.end()))
        parts += [text[done : tag.start()], _filler(name) * len(tag[0])]
        done = tag.end()
    return "".join([*parts, text[done:]]), quotations


def _filler(name: str) -> str:
    if name == "img":
        return " "
    if name == "wbr":
        return HIDDEN  # it is there to let a long link wrap
    return "\n" if name in _BLOCKS else _SEAM


def _hide_quotation_marks(line: re.Match[str]) -> str:
    return line[0][len(line["marks"]) :].rjust(len(line[0]))


def _hide_target(link: re.Match[str]) -> str:
    return (_SEAM + link["label"]).ljust(len(link[0]), _SEAM)


def _hide_emphasis(text: str, mark: str) -> str:
    seam = _SEAM * len(mark)

    def hide(emphasis: re.Match[str]) -> str:
        return seam + emphasis[0][len(mark) : -len(mark)] + seam

    if mark != "__":
        return _EMPHASES[mark].sub(hide, text)
    # Underscores are part of many links and accounts, and outside a word they are not read anyway.
    return _CHUNK.sub(
        lambda chunk: chunk[0] if _ADDRESS.search(chunk[0]) else _EMPHASES[mark].sub(hide, chunk[0]), text
    )


def _set_off_addresses(chunk: re.Match[str]) -> str:
    """Markup ends a link or mention, which would else swallow the word on its other side."""
    parts = _SEAMS.split(chunk[0])
    for seam in range(1, len(parts), 2):
        borders = _ADDRESS.search(parts[seam - 1]) or _ADDRESS.search(parts[seam + 1])
        parts[seam] = (" " if borders else HIDDEN) * len(parts[seam])
    return "".join(parts)
