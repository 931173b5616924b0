"""Several sites in one installation: each one's policy, and transactions that see one site's rows only."""
