"""The dojo's plugin runs the feature files, with every module in steps/."""

pytest_plugins = ["ruzzle.dojo.plugin"]
