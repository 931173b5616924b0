"""The share of rejections that automatic approval may miss. `--help` shows it, so nothing is imported."""

LOWEST_MISS_RATE = 0.001
DEFAULT_MISS_RATE = 0.05
HIGHEST_MISS_RATE = 0.5
