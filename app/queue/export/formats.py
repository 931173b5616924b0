from enum import StrEnum


class ExportFormat(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    EXCEL = "excel"
    """CSV as a German Excel opens it: with semicolons, and a byte-order mark."""
