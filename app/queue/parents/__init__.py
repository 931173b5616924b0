"""The copies of other comments' texts that replies carry as `parent_text`."""
