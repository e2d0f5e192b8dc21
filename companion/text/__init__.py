"""Words, announcements and the catalogues that hold every sentence."""
