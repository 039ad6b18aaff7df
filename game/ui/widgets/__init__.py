"""Buttons and their kin, and how they are laid out and reached."""
