"""Branding: teaching the neutral filter what one community accepts."""
