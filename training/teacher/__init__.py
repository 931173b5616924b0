"""The fine-tuned GBERT that teaches the served filters and is never served itself."""
