"""One front end's side of the talk: its prompts, its session and its listener."""
