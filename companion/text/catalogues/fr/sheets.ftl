sheets-title = Planches à imprimer
sheets-which = Quelles planches ?
sheets-everything = Tout pour ce jeu
sheets-part-board = Les gommettes du plateau
sheets-part-cards = Les gommettes des cartes
sheets-part-rules = Les règles en gros caractères
sheets-part-squares = La liste des cases
sheets-part-prices = Les prix en gros caractères
sheets-part-numbers = Des gommettes au choix
sheets-which-numbers = Quels nombres, de 1 à 99 ? Sépare-les par une espace ou la touche plus. Un tiret donne une suite. Puis Entrée.
sheets-which-medium = Comment vas-tu fabriquer les gommettes ?
sheets-medium-swell = Sur papier thermogonflable
sheets-medium-cutter = Avec une machine de découpe
sheets-which-paper = Quel format de papier ?
sheets-paper-a4 = A4
sheets-paper-letter = Lettre américain
sheets-not-numbers = « { $text } » n’est ni un nombre, ni une suite comme 1-20.
sheets-how-many = Donne entre 1 et { $most } nombres.
sheets-not-a-folder = { $file } est un fichier, pas un dossier.
sheets-saved = { $count ->
    [one] 1 fichier enregistré
   *[other] { $count } fichiers enregistrés
    } dans { $path }
    .spoken = { $count ->
        [one] 1 fichier enregistré
       *[other] { $count } fichiers enregistrés
        } dans le dossier { $folder }{ $documents ->
        [yes] , parmi tes documents.
       *[no] .
        }
sheets-how-swell = Imprime les gommettes en couleur, à 100 pour cent. La barre du haut doit mesurer 50 millimètres.
sheets-how-cutter = Découpe les gommettes à taille réelle. La barre du haut doit mesurer 50 millimètres.
sheets-how-large-print = Ouvre les pages en gros caractères dans un navigateur, pour les imprimer.

## Sur les planches

sheets-title-board = { $game } : gommettes du plateau
sheets-title-cards = { $game } : gommettes des cartes
sheets-title-rules = { $game } : les règles
sheets-title-squares = { $game } : les cases
sheets-title-prices = { $game } : les prix
sheets-title-numbers = Gommettes
sheets-adapting = Compare la liste à ton plateau, depuis le départ. Borde chaque case de ficelle ou de peinture en relief. Colle chaque gommette à côté de sa case.
sheets-textures = Donne une texture à chaque type de case. Par exemple : fourrure pour le lièvre, carton ondulé pour la carotte, feutrine pour la salade, papier de verre pour la tortue, triangle en mousse pour le fanion, et 2, 3 ou 4 bâtonnets pour un chiffre.
sheets-going-back = Avancer coûte des carottes. Reculer sur une tortue rapporte 10 carottes par case.
sheets-column-square = Case
sheets-column-kind = Type
sheets-column-sticker = Gommette
sheets-column-distance = Cases en avant
sheets-column-price = Carottes

## Noms de fichiers

sheets-folder = Planches Mahé
sheets-name-mahe = mahé
sheets-name-hare = lièvre
sheets-name-board = plateau
sheets-name-cards = cartes
sheets-name-rules = règles
sheets-name-squares = cases
sheets-name-prices = prix
sheets-name-numbers = gommettes
sheets-name-swell = relief
sheets-name-cutter = découpe

## L’aide, affichée et jamais dite

sheets-flag-only = ne faire que cela ; peut se répéter. Avec des nombres, comme 1-20 25, ne fait que ces gommettes.
sheets-flag-medium = papier thermogonflable (swell, par défaut) ou machine de découpe (cutter).
sheets-flag-paper = le format du papier ; a4 par défaut.
sheets-flag-out = un dossier, au lieu de celui de tes documents. Aucun fichier n’est écrasé.
