"""The five games, headless: cards, positions, moves, deals, status and records."""
