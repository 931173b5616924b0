"""The filters, their folders and the scoring routes."""
