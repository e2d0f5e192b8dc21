pupil-title = Élèves
pupil-which = Quel élève ?
pupil-former = Ceux qui sont partis
pupil-report = Bilan
pupil-rename = Corriger le prénom
pupil-renamed = { $old } devient { $name }, y compris dans les anciennes parties et les bilans.
pupil-name-taken = Il y a déjà { $name } dans ce groupe. Ajoute une lettre pour les distinguer. Si c’est le même enfant, réunis les deux, dans Élèves.
pupil-sound = Prononciation du prénom
pupil-detail = Détail : { $value }
pupil-works-out = Calcule ses coups : { $value ->
        [yes] oui
        [no] non
       *[none] comme dans les réglages
    }
pupil-ask-works-out = Dois-je demander à { $name } de calculer chaque coup ?
pupil-move = Changer de groupe
pupil-move-where = Dans quel groupe va { $name } ?
pupil-really-move = Mettre { $name } dans le groupe { $group }, avec tous ses progrès ?
pupil-moved = { $name } est maintenant dans le groupe { $group }.
pupil-take-out = Retirer du groupe
pupil-put-back = Remettre dans le groupe
pupil-is-in = { $name } est de retour dans le groupe.
pupil-join = Réunir avec un autre prénom : c’est le même enfant
pupil-join-whom = { $name } et qui d’autre sont le même enfant ?
pupil-really-join = { $name } et { $other } sont un seul enfant ? Réunir leurs parties et leurs progrès est définitif.
pupil-keep-two = Non, deux enfants
pupil-played-together = { $name } et { $other } ont joué dans la même partie : ce sont deux enfants. Si cette partie est une erreur, efface-la d’abord.
pupil-one-called = Oui, un seul enfant, qui s’appelle { $name }
pupil-joined = C’est maintenant un seul enfant, { $name }, avec toutes ses parties et ses progrès.

## Un enfant, ou deux ?

pupil-is-same = { $name } et { $old }, est-ce le même enfant ?
pupil-is-back = Un enfant du nom de { $name } avait quitté ce groupe. Est-ce le même enfant ?
pupil-came-with-name = Le groupe { $group } avait déjà un enfant du nom de { $name }. Celui qui arrive est-il le même enfant ?
pupil-same-child = Oui, le même enfant
pupil-another-child = Non, un autre enfant
pupil-are-same = Le groupe a déjà { $count } de ces prénoms : { $names }. Est-ce que ce sont les mêmes enfants ?
pupil-all-same = Oui, tous
pupil-ask-each = Me demander pour chacun
pupil-two-children = Je compte deux enfants : { $names }. Dans Élèves, tu peux corriger un prénom, ou réunir les deux.
