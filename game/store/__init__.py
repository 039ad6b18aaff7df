"""What a player keeps: saves, settings, history and statistics."""
