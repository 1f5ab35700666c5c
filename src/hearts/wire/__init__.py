"""What the server and the bundled client say to each other.

The client's types are generated from these models, so class names are unique across the package.
"""
