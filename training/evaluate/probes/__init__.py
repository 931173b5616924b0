"""Model-written sentences that no filter is trained on."""
