"""The browser host: the page, the bridge that runs the app under Pyodide, and the site builder."""
