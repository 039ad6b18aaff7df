"""Opponents that play without seeing the face-down cards."""
