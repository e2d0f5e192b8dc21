"""The conversation with the user, for any front end: prompts, input handling and speech."""
