from fastapi import APIRouter

from app.access.dependencies import Client
from app.queue.comments.schemas import Comment, CommentList
from app.queue.comments.service import unless_erased
from app.queue.intake.schemas import Submission, Submissions
from app.queue.intake.service import submit
from app.scoring.dependencies import Scorer
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/queue")


@router.post("/comments")
async def submit_comment(body: Submission, key: Client, site: SiteDep, scoring: Scorer) -> Comment:
    """Score and store a comment. Sending it again changes nothing; a new text is an edit.

    A known id with another author gets 409.
    """
    scoring.catalogue.folder(key.choose_filter(body.filter))
    (comment,) = (await submit(scoring, site, key, [body])).comments
    return unless_erased(comment)


@router.post("/comments/batch")
async def submit_comments(body: Submissions, key: Client, site: SiteDep, scoring: Scorer) -> CommentList:
    """Store all of the comments or none. The reply has them in the same order."""
    return CommentList(comments=(await submit(scoring, site, key, body.comments)).comments)
