"""The shore painter's parts. Its screen is `screens/shore_editor.py`."""
