"""What an operator sets up: settings, the app's manifest, prices and logs."""
