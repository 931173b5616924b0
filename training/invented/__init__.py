"""Model-labelled sentences for the kinds of comment that the corpora lack."""
