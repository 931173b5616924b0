"""Why a filter gave its score, word by word."""
