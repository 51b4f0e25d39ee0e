"""Draw lists, which are all that a host is asked to show, and the canvas that makes them."""
