from fastapi import APIRouter

from app.compat.moderations.endpoints import router as moderations_router
from app.compat.perspective.endpoints import router as perspective_router

router = APIRouter()
router.include_router(perspective_router)
router.include_router(moderations_router)
