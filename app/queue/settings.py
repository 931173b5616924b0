from pydantic import BaseModel, PositiveFloat


class QueueSettings(BaseModel):
    webhook_timeout: PositiveFloat = 15
