"""The static site: the course as pages to read, and live in JupyterLite."""
