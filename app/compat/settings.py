from pydantic import BaseModel, HttpUrl


class CompatSettings(BaseModel):
    public_url: HttpUrl | None = None
