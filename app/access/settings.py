from typing import Literal

from pydantic import BaseModel, SecretStr


class AccessSettings(BaseModel):
    admin_key: SecretStr | None = None
    open_scoring: bool | Literal["localhost"] = False
