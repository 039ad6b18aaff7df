"""The parts of `tools/bench.py`. Each module offers `run(quick)`."""
