setup-how-many = Combien de personnes jouent ? De { $least } à { $most }.
setup-name = Prénom { $seat } sur { $count }, puis Entrée. { $keys ->
        [no] « valider »
       *[yes] Entrée seule
    } donne { $spare }.
    .touch = Prénom { $seat } sur { $count } : écris-le ou dicte-le, puis Entrée. Ou touche { $spare }, ou un joueur automatique.
setup-name-or-computer = { setup-name } Le signe plus donne un joueur automatique.
    .spoken = { setup-name } Le signe plusse donne un joueur automatique.
    .touch = { setup-name.touch }
setup-a-computer = Un joueur automatique
setup-known-names = Un numéro puis Entrée donne un nom que je connais. { $names }.
setup-alone = Quelle course ?
setup-one-more = { $name } joue. Il en faut encore un.
setup-spare-names = Coco Kiwi Mangue Litchi Papaye Vanille Banane Cannelle
setup-seated = { $name }.
setup-how-to-correct = Pour corriger un prénom : barre oblique.
    .touch = Pour corriger un prénom : Retour.
setup-board = Installer le jeu au toucher, ou jouer sans plateau
setup-without-board = Jouer sans plateau
setup-with-board = Jouer avec le plateau
setup-no-board = Sans plateau.
setup-review = { $names } jouent. { $length } { $keys ->
        [no] Écris 1
       *[yes] Entrée
    } pour commencer.
    .touch = { $names } jouent. { $length }
setup-length = Environ { $minutes ->
        [one] une minute
       *[other] { $minutes } minutes
    }.
setup-start = Commencer la partie
setup-number = { $option } : de { $least } à { $most }, puis Entrée.
setup-noted = C’est noté.
setup-empty-name = Il manque un prénom.
setup-long-name = « { $name } » est trop long : un prénom a { $limit } caractères au maximum.
setup-no-computers = Ce jeu n’a pas de joueurs automatiques.
setup-no-such-computer = { $name } n’est pas un joueur automatique : choisis { $styles }.

## Qui joue

setup-players = Qui joue
setup-add-person = Ajouter une personne
setup-add-computer = Ajouter un joueur automatique
setup-remove = Retirer quelqu’un
setup-remove-whom = Qui faut-il retirer ?
setup-who-starts = Qui commence
setup-reset = { $option } : retour à l’ordre habituel.
setup-detail = Détail pour chaque personne
setup-whose-detail = Pour qui ?
setup-which-detail = Quel niveau de détail pour { $name } ?
setup-detail-brief = bref : juste le résultat
setup-detail-normal = normal : avec le calcul et un repère
setup-detail-teaching = pour apprendre : avec les explications
setup-detail-usual = comme dans les réglages
setup-save-group = Enregistrer comme groupe
setup-rename = Corriger un prénom
setup-new-name = Écris le bon prénom, à la place { DE($name) }, puis Entrée.

## Formules

setup-presets = Formules : partie courte, ou options enregistrées
setup-preset-short = Partie de { $minutes } minutes
setup-preset-save = Enregistrer ces options comme formule
setup-preset-delete = Supprimer une formule
setup-preset-spare = Formule { $number }
setup-preset-which-name = Nom de la formule, puis Entrée. { $keys ->
        [no] « valider »
       *[yes] Entrée seule
    } donne { $spare }.
setup-preset-replace = La formule { $name } existe déjà. La remplacer ?
setup-preset-saved = Formule enregistrée : { $name }.
setup-preset-really-delete = Supprimer la formule { $name } ?
setup-preset-deleted = Formule supprimée : { $name }.
setup-no-such-preset = La formule « { $name } » n’existe pas : choisis { $names }.
