"""Each measurement beside its baseline. Run one as `python -m benchmarks.NAME`."""
