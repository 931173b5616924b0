"""Undoing the spellings that hide a word from a filter but not from a reader."""

import re
import unicodedata

_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһӏкԛԝӓӧӒӦ" "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεικνορτυχϲ" "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢɑɡ",
    "ABEKMHOPCTYXIJSaeopcyxijsdhlkqwäöÄÖ" "ABEZHIKMNOPTYXaßeikvoptuxc" "abcdefghijklmnoprstuvwyzag",
)  # fmt: skip
_LATIN_LETTER = re.compile(r"[A-Za-zÀ-ÿ]")
_FOREIGN_LETTER = re.compile(r"[\u0370-\u052f]")

_STAND_INS = str.maketrans("013457@$!", "oieastasi")
_LETTER = r"[^\W\d_]"
# A digit counts as a letter inside a word only, so "Covid19", "90er" and "4:1" keep theirs.
_STAND_IN = re.compile(
    rf"(?<={_LETTER})[013457@$!]{{1,2}}(?={_LETTER})|^[0134$](?={_LETTER}{{2}}\S{{2}})|(?<={_LETTER}{{3}})[03]$"
)
_MASKS = str.maketrans("%#§^°•€", "******e")
is_plain_word = re.compile("[A-Za-zÄÖÜäöüß]+").fullmatch
"""Most words are, and need no decoding."""
_REPEATED = re.compile(r"(\D)\1\1+")
_JOINT = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ][a-zäöüß])|_+")


def respell(word: str) -> str:
    """The word in plain spelling, its case kept. A hashtag or "joined_words" may become several."""
    if is_plain_word(word):
        return shorten_runs(word)
    if not word.isascii():
        latin = word.translate(_LOOK_ALIKES)
        # A Russian or Greek word stays one; only a mixed or wholly imitated word is a disguise.
        if _LATIN_LETTER.search(word) or not _FOREIGN_LETTER.search(latin):
            word = latin
    if word.startswith("#") or "_" in word:
        return " ".join(respell(part) for part in _JOINT.split(word.lstrip("#")) if part)
    if len(word) > 3 and not word.isalpha():
        word = _STAND_IN.sub(lambda run: run[0].translate(_STAND_INS), word)
        if word[0].isalnum():
            word = word.translate(_MASKS)
    return shorten_runs(word)


def shorten_runs(text: str) -> str:
    """Cut "soooo" and "!!!!" to two of a kind."""
    return _REPEATED.sub(r"\1\1", text) if _REPEATED.search(text) else text


def fold(form: str) -> str:
    """One spelling for all cases, accents and ways to type an umlaut."""
    folded = form.casefold()
    if not folded.isascii():
        folded = folded.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    if not folded.isascii():
        letters = unicodedata.normalize("NFD", folded)
        folded = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return folded
