"""Scripts that maintain the repository. None of them is installed with the package."""
