"""What screens are built from: buttons, menus, callouts, notices and shared words."""
