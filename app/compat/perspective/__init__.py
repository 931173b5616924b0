"""Google's Perspective API, version v1alpha1."""
