"""The three linear models of Scheffler et al. 2018, and their vote."""
