"""Class lists: the children's names, out of CSV files as schools really save them."""
