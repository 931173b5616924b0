"""Keys and roles: who may score, submit, moderate and administer."""
