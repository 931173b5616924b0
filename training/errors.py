"""The base of errors that are shown as one line."""


class TrainingError(Exception):
    """Its message names the cause and the way out."""
