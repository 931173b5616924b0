"""Putting the filters to work: the scoring routes, the threads behind them, and whole files."""
