"""Telling when a text is plainly not German, so that its low score is not taken for an all-clear."""

import regex

from app.text.words import split_words

# Frequent in German or one of its dialects, and no common word of another language.
_GERMAN_WORDS = """
    aber alle allein alles andere anderen auch auf aus bald beim bereits besser bist bitte bleibt brauchen
    dabei dafür damit danke dann darf dass daß dazu dein deine deinen denn deutsche deutschen dich diese
    diesem diesen dieser dieses doch durch eben eigentlich ein eine einem einen einer eines einfach einmal
    endlich etwas euch euer eure für fuer ganz gegen gehen geht gehört genau gerade gibt gleich gut gute guten
    hab habe haben habt hätte heute ihm ihn ihnen ihr ihre ihren immer ins ist jahre jeder jetzt kann kannst
    kein keine keinen können könnte leider leute machen mehr mein meine meinen menschen mich muss müssen nach
    natürlich nein neue neuen nicht nichts niemand nix noch nur oder ohne richtig sagen sagt schon sehr seid
    seine seinen seit selbst sich sind soll sollen sollte sondern sonst über ueber und uns unser unsere unter
    viel viele vielleicht vom vor wäre warum weil weiß weiter welche wenn werden wieder wir wird wirklich
    wohl wollen würde wurde zeit zu zum zur zwei
    kommen kommt lieber scheiße sowieso ziemlich
    chli dahoam gäll gell gsi hoscht ick icke isch koa koan nöd nüscht nüt oida öppis
"""
_GERMAN = frozenset(f"{_GERMAN_WORDS} {_GERMAN_WORDS.title()}".split())
# German too, but another language has them ("die", Polish "ich", Danish "der"), or names do.
_SHARED_WORDS = "bei bin das dem den der die echt hob ich im mal mir mit ned nit sein sie von wer wie"
_MAYBE_GERMAN = frozenset(_SHARED_WORDS.split())
_GERMAN_PART = regex.compile(r"ß|tsch|pf[lr]|sch[lmnw]|..(?:ung|ungen|keit|heit|lich|liche[mnrs]?|schaft)$")

# Frequent in their language, and neither German nor a usual spelling of dialect.
_FOREIGN_BY_LANGUAGE = {
    "English": """about after again and any are as at be because been before being but by can could day
        did does don even every for from get go going good great had has have he here him his how if into
        it its just know like ll love make many me more most much must my need never new no not now of on one
        only or other our out over people really right say see she should some such than thank thanks that
        the their them then there these they think this those time to today too up us ve very want way we
        were what when where which who why with would you your
        always back fucking hate hope kill look off stupid well yourself""",
    "French": """au aussi aux avec avez beaucoup bien ce ces cette comme dans elle en est et fait faut il ils
        je la le les leur mais merci moi mon nos notre nous ont ou par pas peut plus pour qu que qui sa
        sans ses son sont suis sur toi ton tous tout tu un une votre vous""",
    "Dutch": """aan altijd bedankt ben bij daar dank deze dit een geen goed graag haar heb hebben heeft heel
        het hij hoe hun iets ik jij jouw jullie kan kunnen maar meer met mensen mij mijn moet moeten naar niet
        niets nog om omdat onze ook op te toch uit van veel voor waar wel wordt zal ze zij zijn zo zou""",
    "Spanish, Portuguese and Italian": """al algo anche che ci como con del della dos el ela ele ella eres
        esta este esto eu gli gracias grazie gente hay isso las lo los mas molto muito muy nada nel nella non
        obrigado os para pelo per pero por porque quando questa questo sei sobre sono soy su sus tiene todo
        todos tutti tutto uma una uno vai y yo""",
    "Turkish": """ama bana bence beni benim bile bir biz bu bunu bunlar daha diye en gibi hep herkes iyi ile
        kadar ki kim lan nasil neden olan olarak olsun onlar sana sen seni senin siz sonra var ya yok zaman
        bugün bütün güzel""",
    "Polish, Czech and Croatian": """ale ani bardzo bo co czy dla dlaczego gdzie jak jako jego jest jestem
        jsem jsou jste kako koji mnie nas nije od oraz po pro przez sam smo tak tego tej ten tylko tym vas
        wszystko za zawsze""",
    "Scandinavian, Finnish, Hungarian, Romanian and Indonesian": """att av az cu egy ett har hogy hvad hvor
        ikke ini inte itu jag jeg kun kuin meg mutta och og olen ovat pe pentru saya skal som sunt tidak
        til untuk vagy vi yang är että""",
}
_FOREIGN = frozenset(word for words in _FOREIGN_BY_LANGUAGE.values() for word in words.split())
# Only in a word that starts small: names keep their letters in German.
_FOREIGN_SPELLING = regex.compile(r"(?=\p{Ll})[a-zäöüß]*+[\p{Latin}--[A-Za-zäöüßÄÖÜ]]", regex.V1)
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)
_LATIN = regex.compile(r"\p{Latin}")

MIN_SIGNS = 3
"""Different foreign words that it takes; fewer are a borrowed phrase."""
MIN_SHARE = 0.2
MIN_OTHER_LETTERS = 4
"""Different letters of another script that it takes; fewer are an emoticon."""
MIN_LEAD = 4
"""How many times over the foreign must outnumber what may be German."""


def is_german(text: str) -> bool:
    """False only for text that is plainly in another language. Short, mixed or unclear text is German."""
    if not _GERMAN.isdisjoint(text.split()):
        return True
    found = [word for word in split_words(text) if word.kind == "word"]
    words = [word.form for word in found]
    folded = [word.lower() for word in words]
    if not _GERMAN.isdisjoint(folded):
        return True
    sent = "".join(text[word.start : word.end] for word in found)
    return not (_in_another_script("".join(words), sent) or _in_another_language(words, folded))


def _in_another_script(read: str, sent: str) -> bool:
    # A word of look-alikes alone is read as Latin. It may be Russian or a disguise, so it counts for neither.
    other = _OTHER_SCRIPT.findall(read)
    return len(set(other)) >= MIN_OTHER_LETTERS and len(other) > MIN_LEAD * len(_LATIN.findall(sent))


def _in_another_language(words: list[str], folded: list[str]) -> bool:
    signs = [
        small
        for word, small in zip(words, folded, strict=True)
        if small in _FOREIGN or _FOREIGN_SPELLING.match(word) or _OTHER_SCRIPT.match(word)
    ]
    if len(set(signs)) < MIN_SIGNS or len(signs) < MIN_SHARE * len(words):
        return False
    doubts = sum(word in _MAYBE_GERMAN or bool(_GERMAN_PART.search(word)) for word in folded)
    return len(signs) > MIN_LEAD * doubts
