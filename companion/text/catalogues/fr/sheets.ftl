sheets-title = Planches à imprimer
sheets-which = Quelles planches ?
sheets-everything = Tout pour ce jeu
sheets-part-board = Les gommettes du plateau
sheets-part-rules = Les règles et les touches, en gros caractères
sheets-part-numbers = Des gommettes au choix
sheets-part-raised-board = Un plateau en relief
sheets-part-practice = Les cartes d’entraînement et la carte modèle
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
    .page = { $count ->
        [one] 1 fichier est prêt.
       *[other] { $count } fichiers sont prêts, dans une seule archive.
    }
sheets-how-swell = Imprime les planches en couleur, à 100 pour cent. La barre du haut doit mesurer 50 millimètres.
sheets-how-cutter = Découpe les gommettes à taille réelle. La barre du haut doit mesurer 50 millimètres.
sheets-how-board = Une fois les pages du plateau gonflées, découpe-les sur leur cadre bleu. Colle-les bord à bord sur un carton, selon la rangée et la colonne imprimées sur chacune.
sheets-how-practice = Laisse les cartes d’entraînement ensemble sur leurs feuilles. Coupe seulement le coin bleu, près du triangle.
sheets-swell-only = Le plateau en relief, les cartes d’entraînement et la carte modèle se font seulement sur papier thermogonflable.
sheets-how-to-open = Ouvre chaque page dans un navigateur, pour l’imprimer.

## Sur les planches

sheets-title-board = { $game } : gommettes du plateau
sheets-title-rules = { $game } : les règles
sheets-title-raised-board = { $game }
sheets-title-tile = { $title } : rangée { $row } sur { $rows }, colonne { $column } sur { $columns }
sheets-title-practice = Cartes d’entraînement
sheets-title-key = Carte modèle
sheets-title-sheet = Cartes d’entraînement, feuille { $bars }. { $level }
sheets-title-numbers = Gommettes
sheets-title-keyboard = { $game } : les touches
sheets-column-key = Touche
sheets-column-does = Ce qu’elle fait

## Noms de fichiers

sheets-folder = Planches Mahé
sheets-name-raised-board = plateau-en-relief
sheets-name-practice = cartes-entraînement
sheets-name-numbers = gommettes
sheets-name-cutter = découpe
sheets-name-large-print = gros-caractères

## L’aide, affichée et jamais dite

sheets-flag-only = ne faire que cela ; peut se répéter. Avec des nombres, comme 1-20 25, ne fait que ces gommettes.
sheets-flag-medium = papier thermogonflable (swell, par défaut) ou machine de découpe (cutter).
sheets-flag-paper = le format du papier ; a4 par défaut.
sheets-flag-out = un dossier, au lieu de celui de tes documents. Aucun fichier n’est écrasé.
