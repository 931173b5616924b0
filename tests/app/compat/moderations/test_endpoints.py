"""OpenAI's own client, validating strictly, against a running server."""

import openai
import pytest

from app.limits import MAX_BATCH_SIZE, MAX_TEXT_LENGTH
from tests.sites import GREY, HARMLESS, HATEFUL, INSULT, THREAT

IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,"}}


@pytest.fixture(scope="module")
def moderate(running):
    url = f"{running.server.url}/v1"
    with openai.OpenAI(
        base_url=url, api_key="unset", max_retries=0, _strict_response_validation=True
    ) as client:
        yield lambda input, key=running.keys["neutral"], **options: client.with_options(
            api_key=key
        ).moderations.create(input=input, **options)


def part(text):
    return {"type": "text", "text": text}


def named(categories):
    return {name for name, value in categories.to_dict().items() if value}


def test_each_string_gets_the_score_of_classify_and_its_categories(running, moderate):
    texts = [HARMLESS, GREY, INSULT, HATEFUL, THREAT]

    results = moderate([*texts, ""], model="omni-moderation-latest").results

    ours = running.admin.post("/classify/batch", texts=texts)["results"]
    assert [result.category_scores.harassment for result in results] == [*(own["score"] for own in ours), 0]
    assert [result.flagged for result in results] == [False, True, True, True, True, False]
    assert [named(result.categories) for result in results] == [
        set(),
        {"harassment"},
        {"harassment"},
        {"harassment", "hate"},
        {"harassment", "harassment/threatening", "violence"},
        set(),
    ]


@pytest.mark.parametrize(
    ("filter", "checked"),
    [("neutral", {"harassment", "harassment/threatening", "hate", "violence"}), ("plain", {"harassment"})],
)
def test_only_what_the_filter_models_is_marked_as_checked(running, moderate, filter, checked):
    [result] = moderate(f"{INSULT} {HATEFUL} {THREAT}", running.keys[filter]).results

    assert named(result.category_applied_input_types) == named(result.category_scores) == checked
    assert len(result.categories.to_dict()) == 13


def test_the_key_picks_the_filter(running, moderate):
    reply = moderate(GREY, running.keys["right"], model="neutral")

    assert not reply.results[0].flagged
    assert reply.model.startswith("grauzone-right-")


def test_typed_parts_are_one_text(moderate):
    [result] = moderate([part("Du"), part("Idiot"), part(HARMLESS)]).results

    assert result.flagged


@pytest.mark.parametrize(
    ("input", "cause"),
    [
        ([part(HARMLESS), IMAGE], "no images"),
        ([], "at least 1 item"),
        ([HARMLESS, part(INSULT)], "valid string"),
        (7, "valid string"),
        ([""] * (MAX_BATCH_SIZE + 1), "at most 1000 items"),
        (["a" * (MAX_TEXT_LENGTH + 1)], "at most 20000"),
        ([part("a" * MAX_TEXT_LENGTH), part("a")], "20,000 characters together"),
    ],
)
def test_bad_input_is_refused_with_its_cause(moderate, input, cause):
    with pytest.raises(openai.BadRequestError, match=cause) as refusal:
        moderate(input)

    assert refusal.value.type == "invalid_request_error"


def test_a_wrong_key_is_refused(moderate):
    with pytest.raises(openai.AuthenticationError) as refusal:
        moderate(HARMLESS, "sk-left-over")

    assert refusal.value.code == "invalid_api_key"
