"""A team's own line: a regression over the words of a comment and what neutral makes of them."""

WEIGHTS_FILE = "weights.npz"
