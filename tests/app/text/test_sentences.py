import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.text.display import hide_layout
from app.text.sentences import split_sentences
from app.text.words import split_chunk, split_chunks

CUT = [
    "Danke. ¦Wirklich?! ¦na ja… ¦gut",
    "Erstens\r\n\r\n¦zweitens\u2028¦drittens",
    "Dr. Weiß kam z. B. am 3. Oktober mit ca. 1.000 Leuten bzw. Gästen.",
    "Das war 2015. ¦Wir sind auf Platz 3. ¦Das ist Plan B. ¦Ich weiß.",
    "Äpfel usw. sind da, Birnen usw. ¦Kauft sie!",
    "Das ist beschlossen.¦Geht heim!¦Sofort.",
    "Siehe example.org/a.Html oder @anna.Berg dazu, super!danke",
    "Das war schön 😀 ¦Morgen wieder! 👍 ¦Ich ❤️ Berlin",
    "Er rief: „Raus!“ ¦Dann ging er.",
    'Er hat "Raus hier! Sofort!" gerufen. ¦Schlimm.',
    "„Raus hier! Sofort!“, rief er.",
    "„Raus hier! ¦Sofort!“",
    "Das kostet drei (!) Euro.",
    "Gut.&nbsp;¦Weiter.",
    "Das sehe ich anders ¦Wer zahlt das ¦Ich nicht",
    "@anna Das sagen Sie und Die Linke auch",
]
PARTS = [
    *".!?… \n„“\"()😀>*@/'\u200b\u2800",
    *["Wort", "wort", "z. B.", "3.", "a b c d", "<p>", "<b>", "[quote]", "[/quote]", "&nbsp;", "www.", "ot"],
]
texts = st.text() | st.lists(st.sampled_from(PARTS), max_size=25).map("".join)


def forms(chunks):
    return [word.form for chunk in chunks for word in split_chunk(chunk)]


@pytest.mark.parametrize("marked", CUT)
def test_sentences_end_where_a_reader_ends_them(marked):
    found = split_sentences(marked.replace("¦", ""))
    assert [sentence.shown for sentence in found] == [part.strip() for part in marked.split("¦")]


@pytest.mark.parametrize(
    ("text", "quoted", "own"),
    [
        ("> Eins. Zwei\n>> Drei\nVier", ["Eins.", "Zwei", "Drei"], ["Vier"]),
        (
            "Eins[quote=Anna]Zwei[quote]Drei[/quote]Vier[/QUOTE]Fünf",
            ["Zwei", "Drei", "Vier"],
            ["Eins", "Fünf"],
        ),
        ("<blockquote><p>Eins</p></blockquote><p><b></b></p>Zwei", ["Eins"], ["Zwei"]),
        ("<p>&gt; Eins</p><p>Zwei</p>", ["Eins"], ["Zwei"]),
        ("[quote]Eins [quote]Zwei[/quote] Drei", ["Zwei"], ["Eins", "Drei"]),
        ("<blockquote>Eins[/quote]Zwei > Drei", [], ["Eins", "Zwei > Drei"]),
    ],
)
def test_only_closed_block_quotations_are_quoted(text, quoted, own):
    found = split_sentences(text)
    assert [sentence.shown for sentence in found if sentence.quoted] == quoted
    assert [sentence.shown for sentence in found if not sentence.quoted] == own


@given(texts)
def test_sentences_hold_the_words_of_the_text_at_their_offsets(text):
    found = split_sentences(text)
    assert all(hide_layout(text)[sentence.start : sentence.end] == sentence.shown for sentence in found)
    assert forms(chunk for sentence in found for chunk in sentence.shown.split()) == forms(split_chunks(text))


@given(st.lists(st.sampled_from([text for text in CUT if text.endswith(".")])), st.sampled_from(" \n"))
def test_sentences_are_the_same_alone_and_joined(marked, gap):
    parts = [text.replace("¦", "") for text in marked]
    alone = [sentence.shown for part in parts for sentence in split_sentences(part)]
    assert [sentence.shown for sentence in split_sentences(gap.join(parts))] == alone
