group-title = Groupes
group-family = À la maison
group-played = { $name }, le { $day }
group-others = Autres groupes
group-new = Nouveau groupe
group-from-list = Nouveau groupe, d’après une liste de classe
group-spare = Groupe { $number }
group-which-name = Nom du groupe, puis Entrée. { $keys ->
        [no] « valider »
       *[yes] Entrée seule
    } donne { $spare }.
group-exists = Le groupe { $name } existe déjà. Le compléter ?
group-first-name = Écris un prénom, puis Entrée. Le signe plus donne { $spare }. { group-finish }
    .spoken = Écris un prénom, puis Entrée. Le signe plusse donne { $spare }. { group-finish }
group-next-name = Prénom suivant ? { group-finish }
group-finish = { $keys ->
        [no] « valider » pour finir.
       *[yes] Entrée seule pour finir.
    }
group-people-only = Un groupe ne contient que des personnes. Les joueurs automatiques s’ajoutent juste avant la partie, dans « Qui joue ».
group-name-is-number = { $name } est un nombre, et j’attends ici un prénom.
group-saved = Groupe enregistré : { $name }, { $count ->
        [one] 1 prénom
       *[other] { $count } prénoms
    }.
group-unsaved = Le groupe n’est pas enregistré, mais la partie peut commencer.
group-full = Un groupe compte { $most } prénoms au maximum.
group-nobody = Il n’y a personne à choisir. Ajoute d’abord un prénom.
group-no-such = Le groupe « { $name } » n’existe pas. { $count ->
        [0] Ajoute --players ou --roster pour le créer.
       *[other] Choisis { $names }, ou ajoute --players ou --roster pour le créer.
    }
group-options-dropped = Les options enregistrées ne conviennent pas à ce jeu : je prends les options habituelles.

## Un groupe

group-play = Une seule table : jouer
group-play-again = Rejouer : { $game }, avec { $names }. { $length }
group-today = Une seule table : choisir qui joue
group-options = Changer de jeu ou d’options
group-names = Écouter les prénoms
group-add = Ajouter des prénoms, ou une liste de classe plus récente
group-add-names = Écrire des prénoms
group-add-list = Une liste de classe
group-report = Le bilan du groupe
group-remove = Retirer un prénom
group-really-remove = Retirer { $name } du groupe ? Ses parties et ses progrès sont gardés.
group-removed = { $name } ne fait plus partie du groupe.
group-more = Exporter, renommer, réunir, effacer
group-rename = Renommer le groupe
group-new-name = Écris le nouveau nom du groupe { $name }, puis Entrée.
group-renamed = Le groupe s’appelle maintenant { $name }, avec ses parties et ses progrès.
group-name-taken = Il y a déjà un groupe { $name }. Si c’est le même groupe, réunis les deux.
group-join = Le réunir avec un autre groupe
group-join-which = Quel groupe est le même que { $name } ?
group-really-join = Faire un seul groupe de { $name } et { $other }, avec tous leurs enfants et leurs parties ? C’est définitif.
group-keep-apart = Non, ce sont deux groupes
group-make-one = Oui, c’est le même groupe
group-no-other = Il n’y a pas d’autre groupe. Crée-le d’abord.
group-no-such-pupil = Personne ne s’appelle « { $name } » dans ce groupe.
group-new-namesake = Un enfant du nom de { $name } a quitté ce groupe. Je compte { $name } comme un autre enfant. Si c’est le même, réunis les deux, dans Élèves.

## Qui joue aujourd’hui

group-who-plays = Qui joue ? Choisis jusqu’à { $most } personnes, dans l’ordre du jeu. { group-finish }
group-pick = joue
group-picked = { $name } joue. Cela fait { $count }.
group-unpicked = { $name } ne joue pas. Cela fait { $count }.
group-pick-more = Choisis d’abord qui joue.
group-table-full = Les { $most } places sont prises. Choisis de nouveau un prénom pour libérer sa place.
