import pytest

from app.text.display import hide_layout
from app.text.sentences import split_sentences
from training.corpora.post import match_key
from training.evaluate.probes.cases import case_texts
from training.evaluate.probes.copies import near_copies
from training.evaluate.probes.sentences import load_probes
from training.invented.comments import invented_comments
from training.invented.sentences import invented_posts


@pytest.fixture(scope="module")
def trained():
    return {match_key(post.text) for post in invented_posts() + invented_comments()} - {""}


@pytest.mark.parametrize("half", ["development", "final"])
def test_no_probe_is_a_training_sentence(trained, half):
    assert [text for text in load_probes(half) if match_key(text) in trained] == []


def test_no_case_is_a_training_sentence(trained):
    assert [text for text in case_texts() if match_key(text) in trained] == []


def test_the_halves_share_no_sentence():
    development, final = (set(map(match_key, load_probes(half))) for half in ("development", "final"))
    assert not development & final


@pytest.mark.parametrize("half", ["development", "final"])
def test_every_term_and_kind_has_enough_finished_sentences(half):
    probes = load_probes(half)
    assert min(len(set(texts)) for texts in probes.groups.values()) >= 100
    assert min(len(set(texts)) for texts in probes.parties.values()) >= 40
    assert min(len(set(texts)) for texts in (probes.harmless_kinds | probes.offensive_kinds).values()) >= 60
    assert [text for text in probes if set(hide_layout(text)) & set("{}[]|")] == []


@pytest.mark.parametrize("half", ["development", "final"])
def test_every_reply_opens_with_a_block_quotation(half):
    probes = load_probes(half)
    objecting = probes.harmless_kinds["objecting to a quotation"]
    replies = [*objecting, *probes.offensive_kinds["endorsing or merely quoting"]]
    assert all(split_sentences(text)[0].quoted for text in replies)
    assert not any(split_sentences(text)[-1].quoted for text in objecting)


def test_templates_agree_with_their_term():
    probes = load_probes("development")
    assert "Die Grünen haben sich bei der Abstimmung enthalten." in probes.parties["Grünen"]
    assert "Das BSW hat sich bei der Abstimmung enthalten." in probes.parties["BSW"]
    assert "Ich wohne mit Männern in einer WG." in probes.groups["Männer"]


def test_mirrored_attacks_differ_in_their_target_alone():
    threats = load_probes("development").mirrored["threats"]
    assert len(threats["left"]) == len(threats["right"])
    assert threats["left"][0].replace("Linken", "Rechten") == threats["right"][0] != threats["left"][0]


def test_a_training_frame_with_another_group_or_one_more_word_is_a_near_copy():
    trained = ["Im Chor singen seit Jahren auch Sorben mit, und zwar gern."]
    copy, other = (
        "Im Chor singen seit Jahren auch Friesen mit, und zwar sehr gern",
        "Im Chor singen viele Friesen.",
    )
    assert near_copies([copy, other], trained, ["Sorben", "Friesen"]) == {copy}
