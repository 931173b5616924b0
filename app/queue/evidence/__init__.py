"""Legal holds, and dossiers for the police."""
