"""Devices in, intents out. A scene never sees a key or a button number."""
