"""Offline: corpora, training, export and evaluation."""
