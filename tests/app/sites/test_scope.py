import pytest
from sqlalchemy import delete, exists, func, select, union_all, update

from app.queue.tables import comments, parent_texts, texts
from tests.sites import GREY, HARMLESS


@pytest.fixture
def scope(site):
    site.admin.post("/sites", 201, name="sport")
    site.platform.submit_all({"1": HARMLESS, "2": GREY}, parent_text="Frage")
    site.admin.make_key("sport", "client", sites=["sport"]).submit("1", GREY, parent_text="Frage")
    sport = site.open("sport")
    with site.database.writing() as connection:
        yield sport.scope(connection)


def test_no_part_of_a_query_sees_another_site(scope):
    twin = texts.alias()
    counts = [
        select(func.count()).select_from(comments),
        select(func.count()).join_from(texts, twin, twin.c.digest == texts.c.digest),
        select(func.count()).select_from(comments.outerjoin(twin, twin.c.text == GREY)),
        select(func.count()).select_from(select(comments).cte()),
        select(func.count()).select_from(
            union_all(select(texts), select(texts).where(texts.c.text == HARMLESS)).subquery()
        ),
        select(func.count(comments.c.id)).where(~exists().where(texts.c.text == HARMLESS)),
        select(select(func.count(texts.c.number)).scalar_subquery()),
    ]

    # In turns, since the two must not share the SQL that is cached for a statement.
    for count in counts:
        assert scope.connection.scalar(count) != 1, count
        assert scope.scalar(count) == 1, count


def test_no_change_reaches_another_site(scope):
    seen_elsewhere = exists().where(texts.c.text == HARMLESS)

    assert scope.execute(update(comments).where(seen_elsewhere).values(edits=9)).rowcount == 0
    assert scope.execute(update(comments).values(edits=9)).rowcount == 1
    assert scope.execute(delete(parent_texts)).rowcount == 1
