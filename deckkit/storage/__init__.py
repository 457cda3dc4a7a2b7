"""Reading and writing files, so that a failure is a message and never half a file."""
