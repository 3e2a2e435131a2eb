"""What the steps in format-1 exercises are built on. Nothing new should use it."""
