import html
import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.text.words import normalise, split_chunk, split_chunks, split_words

TRICKY = [
    *"aAuüß10$!*_-.@#&;<>/'´ \t\n\xa0\xad\u200b\u0308\ufe0f\u2800\0\ud83dеΑＡ½…ﬁﷺ🅰👍🏽🇩",
    *[
        "\r\n",
        "&amp;",
        "&nbsp;",
        "&#228;",
        "&nix;",
        "<b>",
        "</b>",
        "<br>",
        "https://",
        "x.de/",
        "a b c d",
        "Wort",
        *["[b]", "[/b]", "[quote=x]", "[/quote]", "[a](/b)", "**", "~~", "<!--", "-->", "\n> ", "%"],
    ],
]
any_texts = st.text() | st.lists(st.sampled_from(TRICKY), max_size=30).map("".join)
WORDS = (
    "Du so ein blöder Schwätzer größer ARSCHLOCH V0llid1ot A***loch sooo #DuDepp 4:1 , ?! „ja“ & 👍 @jemand"
)
word_lists = st.lists(st.sampled_from(WORDS.split()), max_size=8)
sentences = st.lists(st.sampled_from([*WORDS.split(), "b l ö d", "D.e.p.p"]), max_size=8).map(" ".join)


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("", ""),
        ("Na, alles klar?", "Na , alles klar ?"),
        ("Idiot🖕🖕", "Idiot 🖕 🖕"),
        ("👍🏽 ❤️", "👍 ❤"),
        ("@eine.person@example.social Hallo https://example.org/a?b=c", "Hallo"),
        ("Schreib an post@example.org oder example.org/kontakt", "Schreib an oder"),
        ("#DuVollidiot #du_depp", "Du Vollidiot du depp"),
        ("Du V0llid1ot, du Id!ot, du $chwein", "Du Vollidiot , du Idiot , du schwein"),
        ("Covid19, 90er, 4:1, 4455 8008", "Covid19 , 90er , 4 : 1 , 4455 8008"),
        ("Arschlooooooch!!!!", "Arschlooch !!"),
        ("ein A r s c h l o c h bist du", "ein Arschloch bist du"),
        ("D-e-p-p und D\xa0e\xa0p\xa0p", "Depp und Depp"),
        ("b l o\u0308 d, D\u200b e\xad p <b>p</b>", "blöd , Depp"),
        ("z. B. Plan A, B oder C", "z . B . Plan A , B oder C"),
        ("Ｄｅｐｐ 𝐃𝐞𝐩𝐩 Ⓓⓔⓟⓟ 🅳🅴🅿\ufe0f🅿 🅓🅔🅟🅟 ᴅᴇᴘᴘ", "Depp Depp Depp DEPP DEPP depp"),
        ("du\u2800Depp", "du Depp"),
        ("Привет, Dерр", "Привет , Depp"),
        ("geht´s", "geht ' s"),
        ('<p>Du <a href="https://example.org">De</a>pp</p><p>da<wbr>s</p>', "Du Depp das"),
        ("bl&ouml;d&nbsp;&amp;&#32;&#x64;umm", "blöd & dumm"),
        ("<du Depp> 1 < 2", "< du Depp > 1 < 2"),
        ("&lt;b&gt;", "< b >"),
        ("super!danke, ja!gern, Sche!ße, W!cht", "super ! danke , ja ! gern , Scheiße , Wicht"),
        ("D%pp, D#pp, D§PP, D€pp, Schw#tzer", "D*pp , D*pp , D*PP , Depp , Schw*tzer"),
        ("50%ig, 5€, Wahlkampf#berlin #a#b", "50 % ig , 5 € , Wahlkampf berlin a b"),
        ("du@Depp, Schw@fler", "du @ Depp , Schwafler"),
        ("Depphttps://example.org/a", "Depp"),
        ("(https://example.org/a_(b))Depp", "( ) Depp"),
        ("https://example.org/0,15,00.html,Depp example.org/a🖕", ", Depp 🖕"),
    ],
)
def test_text_is_read_as_displayed(sent, read):
    assert normalise(sent) == read


def test_words_keep_their_place_and_kind():
    text = "😀 @du <b>Bl&ouml;d</b>! #Na www.example.org"
    assert [(text[word.start : word.end], word.kind) for word in split_words(text)] == [
        ("😀", "emoji"),
        ("@du", "mention"),
        ("Bl&ouml;d", "word"),
        ("!", "punctuation"),
        ("#Na", "hashtag"),
        ("www.example.org", "link"),
    ]


@pytest.mark.parametrize("sign", ["½", "&Söhne;", "℅", "ﷺ"])
def test_a_sign_that_displays_as_several_words_is_one(sign):
    assert [(word.start, word.end) for word in split_words(sign)] == [(0, len(sign))]


def test_no_sign_is_spelled_out_as_a_phrase():
    assert normalise("ﷺ") == "ﷺ"


@given(any_texts)
def test_spans_are_in_order_and_inside_the_text(text):
    words = split_words(text)
    assert all(0 <= word.start < word.end <= len(text) for word in words)
    assert all(before.end <= after.start for before, after in pairwise(words))


@given(any_texts)
def test_chunks_split_into_the_same_words_as_the_text(text):
    by_chunk = [(word.form, word.kind) for chunk in split_chunks(text) for word in split_chunk(chunk)]
    assert by_chunk == [(word.form, word.kind) for word in split_words(text)]


@given(sentences)
def test_a_span_alone_reads_as_its_word(text):
    assert all(normalise(text[word.start : word.end]) == word.form for word in split_words(text))


@given(
    sentences, st.lists(st.tuples(st.integers(0, 60), st.sampled_from("\xad\u200b\u200d\u2060\ufe0f\ufeff")))
)
def test_invisible_characters_change_nothing(text, insertions):
    disguised = text
    for place, invisible in insertions:
        disguised = disguised[:place] + invisible + disguised[place:]
    assert normalise(disguised) == normalise(text)


@given(sentences, st.randoms(use_true_random=False))
def test_look_alikes_change_nothing(text, random):
    look_alikes = dict(zip("aeopcAHODS", "аеорсΑΗОＤ𝐒", strict=True))
    disguised = "".join(
        look_alikes.get(letter, letter) if random.random() < 0.5 else letter for letter in text
    )
    assert normalise(disguised) == normalise(text)


@given(sentences)
def test_decomposed_umlauts_change_nothing(text):
    assert normalise(unicodedata.normalize("NFD", text)) == normalise(text)


@given(word_lists, st.sampled_from(["<br>", "<BR />", "</p><p class='x'>", "&nbsp;", " <em>", "</b> "]))
def test_html_reads_as_the_text_that_it_shows(words, gap):
    markup = gap.join(html.escape(word).encode("ascii", "xmlcharrefreplace").decode() for word in words)
    assert normalise(markup) == normalise(" ".join(words))


@given(st.lists(any_texts.filter(lambda line: "\r" not in line), max_size=4), st.sampled_from(["\r\n", "\r"]))
def test_line_ends_change_nothing(lines, line_end):
    assert normalise(line_end.join(lines)) == normalise("\n".join(lines))


@given(sentences, st.text("abcXY_019", min_size=1), st.text("abc/.-_?=&%1", min_size=1))
def test_who_is_mentioned_or_linked_changes_nothing(text, account, path):
    assert normalise(f"@{account} {text} https://example.org/{path}") == normalise(text)


@pytest.mark.parametrize("count", [1, 100])
def test_a_chunk_splits_alike_each_time_whatever_its_length(count):
    chunk = "Id!ot,😡" * count
    assert list(split_chunk(chunk)) == list(split_chunk(chunk)) == split_words(chunk)
