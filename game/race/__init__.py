"""Races on one deal: the referee, local rivals, and the online server and client."""
