"""From keys, pads and fingers to actions and a joystick."""
