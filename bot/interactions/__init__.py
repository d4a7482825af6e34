"""What follows once a listener has read a message, a click or a command. None of it waits for a worker."""
