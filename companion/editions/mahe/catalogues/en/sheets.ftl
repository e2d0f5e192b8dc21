sheets-part-cards = Stickers for the cards
sheets-title-cards = { $game }: stickers for the cards
sheets-name-mahe = mahe
sheets-name-cards = cards
