"""What serving costs, beside its baselines. Linux only, since it pins processes to cores."""
