"""What measures strength, speed and size. Run each as ``python -m benchmarks.NAME``."""
