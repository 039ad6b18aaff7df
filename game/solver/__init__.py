"""Solving, grading and bots. Nothing here draws or stores anything."""
