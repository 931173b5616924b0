"""The backlog, the moderators' work, and how well each filter agrees with them."""
