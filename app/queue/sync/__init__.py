"""What happens to a comment on the platform itself."""
