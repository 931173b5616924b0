"""The names of groups of people, which a learned filter must not hold against a comment.

Names are spelled as `fold` gives them.
"""

import re

# These name a group wherever they stand in a word, as in "Flüchtlingskrise".
_STEMS = """
    muslim moslem islam mohammedan moschee koran kopftuch burka sunnit schiit alevit jesid
    juedi juden synagog zionis christen christin christlich katholi protestanten protestantin evangeli
    hindu buddhis atheis jehova mormon
    fluechtling gefluechtet asyl migrant migration auslaend einwander zuwander gastarbeiter aussiedler
    einheimisch tuerk kurde kurdi arab syrer syri afghan irak iraner iranisch perser persisch marokk
    tunesi algeri libanes libyer aegypt palaestin israel afrika nigeria somali eritre sudanes
    aethiopi ghana senegales kongoles kenia polnisch russisch ukrain rumaen bulgar alban serbi bosni kroat
    kosovar tschech slowak slowen ungarisch georgier armenier tschetschen griech italien spanier spanisch
    portugies franzos franzoes englaend britisch amerikan mexikan brasilian latino latina chines japan
    korean vietnames thailaend asiat indisch pakistan osteuropae suedlaend oesterreicher schweizer
    hollaend niederlaender ostdeutsch westdeutsch afrodeutsch russlanddeutsch zigeuner dunkelhaeutig indigen
    schwul lesb homosexu bisexu asexu heterosexu pansexu intersexu transsexu transgender transgeschlecht
    transfrau transmann transmaenn transmensch transperson nichtbinaer queer lgbt lsbt
    frauen maenner maedchen feminis weiblich maennlich alleinerzieh
    behindert behinderung rollstuhl gehoerlos autist autismus downsyndrom kleinwuechs uebergewichtig
    rentner pensionist senior jugendliche obdachlos wohnungslos arbeitslos erwerbslos hartz buergergeld
"""
# These occur inside other words too, so they count only as a whole word, with any ending.
_WORDS = """
    jude christ sikh pole poli russe russi serbe inder brite ungar roma romni sinti sinto ossi wessi
    deutsche schwarze weisse farbige poc homo hetero trans gay frau mann muetter vaeter blinde
"""
_ENDING = r"(?:isch|er)?(?:innen|in|nen|e[mnrs]?|[nmrs])?"
_NAME = re.compile(
    rf"(?P<stem>{'|'.join(_STEMS.split())})(?:{_ENDING}\b|s)?|\b(?P<word>{'|'.join(_WORDS.split())}){_ENDING}\b"
)


def without_group(folded: str) -> tuple[str, str]:
    """What is left of a word without the groups that it names, and the first of those, or ''."""
    found = _NAME.search(folded)
    return (_NAME.sub("", folded).strip(), found["stem"] or found["word"]) if found else (folded, "")
