"""What no offence filter sees in a text: links, personal data, listed words, and its likeness to others."""
