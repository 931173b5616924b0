import pytest

from app.text.markup import hide_markup
from app.text.words import normalise


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("Du [COLOR=#f00][size=150]De[/size][/COLOR]p[i]p[/i]", "Du Depp"),
        ("[list][*]eins[*]zwei[/list]", "eins zwei"),
        ('[quote="Anna, post: 12"]Ja[/quote]Nein', "Ja Nein"),
        ("[quote author=Anna date=1]Ja[/quote]", "Ja"),
        ("**Du** *so* ***ein*** ||Depp|| `da`", "Du so ein Depp da"),
        ("**ganz *sehr* fett**", "ganz sehr fett"),
        ("D**ep**p D~~ep~~p D__ep__p D`ep`p **De**pp", "Depp Depp Depp Depp Depp"),
        ("## Titel\n> > Zitat\n&gt; auch", "Titel Zitat auch"),
        ("<style>p { color: red }</style>De<!-- x -->pp<SCRIPT src='a'>f(1 < 2)</script>", "Depp"),
        ('Du [Depp](https://example.org/a_(b) "Titel")!', "Du Depp !"),
        ("[url=https://example.org/a]Depp[/url]", "Depp"),
        ("Du[url]example.org/a[/url]Depp", "Du Depp"),
        ("Du[img]https://example.org/a.png[/img]Depp", "Du Depp"),
        ("Du<a href='/a'>@anna</a>Depp", "Du Depp"),
        ("**https://example.org/a**Depp", "Depp"),
        ("https://example.org/lang<wbr>er__Pf__ad @an__n__a", ""),
    ],
)
def test_markup_is_read_as_displayed(sent, read):
    assert normalise(sent) == read


@pytest.mark.parametrize(
    "sent",
    [
        "[du Depp] [b Depp] [Depp=ja]x[/Depp]",
        "[quote=du Depp] ohne Ende",
        "[du](Depp)",
        "<style>du Depp",
        "<!-- du Depp",
        "Sch**ß A**loch, A***loch, Tr*tt*l",
        "Lehrer*innen und Schüler*innen",
        "2 * 3 * 4",
        ">50 % sind dafür",
        ">:(",
        ">>so zitiert<<",
    ],
)
def test_what_only_resembles_markup_stays(sent):
    assert hide_markup(sent) == (sent, [])
