"""What people have decided on a site, read for learning and for estimates."""
