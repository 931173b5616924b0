"""What a learned filter achieves and costs: `python -m benchmarks.learning --help`."""
