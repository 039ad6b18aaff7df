"""A game being played: its history and clock, and what a tap or a hint means."""
