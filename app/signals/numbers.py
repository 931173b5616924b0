"""Phone numbers and IBANs, as opposed to dates, times, prices and file numbers."""

import re
from collections.abc import Iterator
from itertools import accumulate

import phonenumbers

from app.signals.signal import Finding

_REGIONS = ("DE", "AT", "CH")
_PHONE_DIGITS = range(9, 18)
_DIGIT_WORDS = ("null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun")
_DIGITS = {word: str(digit) for digit, word in enumerate(_DIGIT_WORDS)} | {"zwo": "2", "o": "0"}
_DIGIT = rf"\d|{'|'.join(_DIGITS)}"
_GROUP = re.compile(rf"(?:{_DIGIT})++", re.IGNORECASE)
_SPELT_DIGIT = re.compile("|".join(_DIGITS))
_PHONE = re.compile(
    rf"""(?<!\d)(?<!\d[.,:/-]) (?:\+[ ]?(?=\d)|(?=0|\bo\d|\bnull))
    (?:{_DIGIT}) (?:[ \xa0()/*_.–-]{{0,3}}+(?:\d|o(?![^\W\do])|{"|".join(_DIGIT_WORDS)}|zwo)){{8,20}}+""",
    re.IGNORECASE | re.VERBOSE,
)
_MAYBE_PHONE = re.compile(r"\d(?:[ \xa0()/*_.–oO-]{0,3}+\d){5}")
_DAY, _MONTH = r"(?:[0-2]?\d|3[01])", r"(?:0?\d|1[0-2])"
_NO_PHONE = re.compile(
    rf"""{_DAY}([./-])[ ]?{_MONTH}(?:\1[ ]?(?:19|20)?\d\d(?!\d)|\.?[ ]?[–-])  # a date
    | \d\d\.\d\d[ ]?[–-]                                                      # opening hours
    | {_MONTH}[./](?:19|20)\d\d(?!\d)                                         # a month
    | 000 | 0[.,]                                                             # part of an amount
    | \d\d(?:\D++\d\d?(?!\d))++$                                              # lottery numbers""",
    re.VERBOSE,
)

_IBAN = re.compile(
    r"(?:\b|(?<=iban))[a-z][ ]?[a-z][ ]?\d[ ]?\d(?:[\s.-]?[a-z\d]){11,30}+", re.IGNORECASE | re.ASCII
)
_MAYBE_IBAN = re.compile(r"\d(?:[\s.-]?\d){6}")
_IBAN_PART = re.compile(r"[^\s.-]+")
# Known by their shape alone, because an account with a typing error is still somebody's.
_LOCAL_IBAN = re.compile(r"DE\d{20}|AT\d{18}|CH\d{19}")
_SHORTEST_IBAN = 15


def find_phone_numbers(text: str) -> Iterator[Finding]:
    if not _MAYBE_PHONE.search(text) and "null" not in text.lower():
        return
    for candidate in _PHONE.finditer(text):
        if _NO_PHONE.match(candidate[0]):
            continue
        prefix = "+" if candidate[0].startswith("+") else ""
        for digits, end in _beginnings(_GROUP, candidate):
            number = _SPELT_DIGIT.sub(lambda word: _DIGITS[word[0]], digits.lower())
            if len(number) in _PHONE_DIGITS and _can_be_dialled(prefix + number):
                yield Finding(candidate.start(), end, "phone")
                break


def find_ibans(text: str) -> Iterator[Finding]:
    if not _MAYBE_IBAN.search(text):
        return
    start = 0
    while candidate := _IBAN.search(text, start):
        ends = (end for iban, end in _beginnings(_IBAN_PART, candidate) if _is_iban(iban.upper()))
        if end := next(ends, None):
            yield Finding(candidate.start(), end, "iban")
        start = end or candidate.start() + 1


def _beginnings(part: re.Pattern[str], candidate: re.Match[str]) -> list[tuple[str, int]]:
    """The parts up to each gap, joined, with their end. Longest first: more may follow a number."""
    parts = list(part.finditer(candidate.string, *candidate.span()))
    joined = accumulate(found[0] for found in parts)
    return [(beginning, found.end()) for beginning, found in zip(joined, parts, strict=True)][::-1]


def _can_be_dialled(number: str) -> bool:
    try:
        # Little else begins with a plus and a country's code, so there the length is proof enough.
        check = phonenumbers.is_possible_number if number.startswith("+") else phonenumbers.is_valid_number
        return any(check(phonenumbers.parse(number, region)) for region in _REGIONS)
    except phonenumbers.NumberParseException:
        return False


def _is_iban(iban: str) -> bool:
    if _LOCAL_IBAN.fullmatch(iban):
        return True
    if len(iban) < _SHORTEST_IBAN or sum(map(str.isalpha, iban)) > len(iban) // 3:
        return False
    return int("".join(str(int(character, 36)) for character in iban[4:] + iban[:4])) % 97 == 1
