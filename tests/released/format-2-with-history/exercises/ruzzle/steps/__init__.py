"""What the phrases in the feature files mean."""
