"""A place on the screen, in pixels."""

Point = tuple[int, int]
