"""The texts that the teacher scores for the student."""
