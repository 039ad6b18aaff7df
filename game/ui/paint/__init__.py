"""Putting pixels on the screen."""
