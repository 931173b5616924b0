from training.corpora.post import Side

__all__ = ["Side"]
