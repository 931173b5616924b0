"""The neutral filter: a small BiLSTM that learns from gold labels and the teacher's scores."""
