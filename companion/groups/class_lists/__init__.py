"""Class lists: the children's names, out of files and pastes as schools really make them."""
