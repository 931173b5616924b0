from pydantic import BaseModel, DirectoryPath, PositiveInt


class ScoringSettings(BaseModel):
    filters_dir: DirectoryPath | None = None
    batch_threads: PositiveInt = 2
    scoring_backlog: PositiveInt = 4_000_000
    explanation_backlog: PositiveInt = 32
