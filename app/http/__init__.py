"""What every request passes through: limits on its body, errors and logs."""
