"""What the bacc-learn command does, one module for each thing."""
