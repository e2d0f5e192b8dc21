sheets-part-cards = Les gommettes des cartes
sheets-title-cards = { $game } : gommettes des cartes
sheets-name-mahe = mahé
sheets-name-cards = cartes
