"""The shore painter's parts. Its screen is `screens/shores/shore_editor.py`."""
