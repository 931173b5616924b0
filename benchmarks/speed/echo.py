"""The least that a FastAPI route can do with `/classify`'s body."""

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Body(BaseModel):
    text: str


@app.post("/classify")
async def echo(body: Body) -> Body:
    return body
