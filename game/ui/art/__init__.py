"""The cards, backs and marks, drawn at any size from the SVG files in the assets."""
