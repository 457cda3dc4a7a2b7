"""Questions in; CSV, JSON and workbooks that read back equal, out."""
