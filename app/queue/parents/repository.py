from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import ColumnElement, bindparam, insert, select, update

from app.db.locks import Lock, hold
from app.queue.parents.likeness import displayed_digest, marks
from app.queue.tables import blanks, comments, erased_marks, parent_texts, texts
from app.sites.scope import Scope


def insert_copies(scope: Scope, copies: Mapping[int, str]) -> None:
    """`copies` is by the replies' numbers. One of a text that has been erased is not kept."""
    if not copies:
        return
    hold(scope.connection, Lock.COPIES, shared=True)
    own_marks = {reply: marks(text) for reply, text in copies.items()}
    query = select(erased_marks.c.digest).where(erased_marks.c.digest.in_(set().union(*own_marks.values())))
    erased = set(scope.scalars(query))
    rows = [
        {"comment": reply, "text": text, "digest": displayed_digest(text)}
        for reply, text in copies.items()
        if erased.isdisjoint(own_marks[reply])
    ]
    if rows:
        scope.execute(insert(parent_texts), rows)


def texts_of(scope: Scope, numbers: Collection[int]) -> Sequence[str]:
    """Every text that these comments have had."""
    query = select(texts.c.text).where(texts.c.comment.in_(numbers), texts.c.text != "")
    return scope.scalars(query).all()


def copies_after(scope: Scope, after: int, limit: int) -> dict[int, str]:
    query = select(*parent_texts.c["number", "text"]).where(parent_texts.c.text.is_not(None))
    page = query.where(parent_texts.c.number > after).order_by(parent_texts.c.number).limit(limit)
    return dict(scope.execute(page).all())


def blank_copies(scope: Scope, numbers: Collection[int]) -> None:
    _blank(scope, parent_texts.c.number.in_(numbers))


def forget_parents(scope: Scope, parents: Mapping[int, str]) -> None:
    """Blank the copies of these comments, whose ids are given by number, and keep later ones out."""
    if not parents:
        return
    hold(scope.connection, Lock.COPIES)
    originals = texts_of(scope, parents.keys())
    replies = select(comments.c.number).where(comments.c.parent_id.in_(list(parents.values())))
    _blank(scope, parent_texts.c.comment.in_(replies))
    # One by one: edits are unlimited, and a statement's parameters are not.
    if digests := [{"original": displayed_digest(text)} for text in originals]:
        copies = update(parent_texts).where(parent_texts.c.digest == bindparam("original"))
        scope.execute(copies.values(blanks(parent_texts)), digests)
    # Sorted, so that the order of rows ties no mark to its comment.
    if new_marks := sorted({mark for text in originals for mark in marks(text)}):
        scope.upsert(erased_marks, [{"digest": mark} for mark in new_marks])


def _blank(scope: Scope, which: ColumnElement[bool]) -> None:
    scope.execute(update(parent_texts).where(which).values(blanks(parent_texts)))
