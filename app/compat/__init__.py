"""Other services' wire formats. These routes only translate: the key's filter does the scoring."""
