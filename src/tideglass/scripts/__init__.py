"""Running the Python that users write: brain files and bot files.

This catches honest mistakes. It is not a security sandbox: a script can do all that Python can.
"""
