"""The parts of a card table: layout, sprites, pointer and cursor."""
