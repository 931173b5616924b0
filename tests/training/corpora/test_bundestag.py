import pytest

from tests.training.archives import MEMBERS_FOLDER, invent_corpora, timeline
from training.corpora.bundestag import own_words


def test_scrapes_are_merged_and_retweets_and_parties_marked(tmp_path, monkeypatch):
    files = {
        f"{MEMBERS_FOLDER}/MdB.csv": "Muster,Dr. Maxi von Muster SPD\nvoglerk,Vorname Nachname SPD\n",
        f"{MEMBERS_FOLDER}/AllTweets_1/Muster.csv": timeline(
            ("MUSTER", "Mo", "Eins"), ("Zeitung", "Di", "Zwei")
        ),
        f"{MEMBERS_FOLDER}/AllTweets_2/muster.csv": timeline(
            ("Muster", "Mo", "Eins"), ("Muster", "Mi", "Drei")
        ),
        f"{MEMBERS_FOLDER}/AllTweets_2/unlisted.csv": timeline(("unlisted", "Mo", "Vier")),
        f"{MEMBERS_FOLDER}/AllTweets_2/voglerk.csv": timeline(("voglerk", "Mo", "Fünf")),
    }
    posts = invent_corpora(tmp_path, monkeypatch, {"bundestag-tweets": files}).load("bundestag-tweets")
    assert [(post.text, post.account, post.party, post.retweet_of) for post in posts] == [
        ("Eins", "muster", "SPD", None),
        ("Zwei", "muster", "SPD", "zeitung"),
        ("Drei", "muster", "SPD", None),
        ("Vier", "unlisted", None, None),
        ("Fünf", "voglerk", "LINKE", None),
    ]


@pytest.mark.parametrize(
    ("scraped", "own"),
    [
        ("Danke an \n@kollegin\n für alles", "Danke an \n@kollegin\n für alles"),
        ("Das ist falsch. Sehr sogar!Ein Gegner\n@gegner\n · May 3Seine Worte. Mehr.", "Das ist falsch."),
        ("Lesen Sie das. Hier:Der Titel\nDer Anriss. Noch mehr.\nzeitung.de", "Lesen Sie das."),
        ("Meine Rede. Ganz:1:23\n4.5K views", "Meine Rede."),
        ("Gut so. Danke!Das Amt\n@amt\nRegierungsorganisation\n · May 3\nSeine Worte. Mehr.", "Gut so."),
        ("Gut so. https://example.orgThis Tweet is unavailable.", "Gut so."),
        ("Gut so. Seht:The following media includes potentially sensitive content.\nView", "Gut so."),
        ("Gut so. Mit dabei:Maxi Muster and 3 others", "Gut so."),
        ("Gut so. #FilmFrom \nEin Sender", "Gut so."),
        ("Was meint ihr? Ja\n40.5%\nNein\n59.5%\n12 votes\n·\nFinal results", "Was meint ihr?"),
        ("UnsinnEin Gegner\n@gegner\n · May 3Seine Worte.", ""),
        ("Replying to \n@einer\n and \n@andere\nDas stimmt", "Das stimmt"),
    ],
)
def test_glued_text_is_never_taken_for_the_authors(scraped, own):
    assert own_words(scraped) == own
